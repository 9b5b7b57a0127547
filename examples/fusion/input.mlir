// Rotates (x, y) by an angle, and takes one more sine that has no cosine to pair with.
func.func @rotate(%x: f32, %y: f32, %angle: f32) -> (f32, f32) {
  %sin = math.sin %angle : f32
  %ys = arith.mulf %y, %sin : f32
  %cos = math.cos %angle : f32
  %xc = arith.mulf %x, %cos : f32
  %rotated = arith.subf %xc, %ys : f32
  %alone = math.sin %rotated : f32
  return %rotated, %alone : f32, f32
}
