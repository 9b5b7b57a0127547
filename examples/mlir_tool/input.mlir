func.func @scale(%x: i32) -> (i32, i32) {
  %six = arith.constant 6 : i32
  %eight = arith.constant 8 : i32
  %a = arith.muli %x, %six : i32
  %b = arith.muli %x, %eight : i32
  return %a, %b : i32, i32
}
