func.func @scale(%x: i32) -> (i32, i32) {
  %c32 = arith.constant 32 : i32
  %c33 = arith.constant 33 : i32
  %a = arith.muli %x, %c32 : i32
  %b = arith.muli %x, %c33 : i32
  return %a, %b : i32, i32
}
