// ((x + 3) + y - 3) * (4 * 8)
func.func @offset(%x: i32, %y: i32) -> i32 {
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  %c8 = arith.constant 8 : i32
  %padded = arith.addi %x, %c3 : i32
  %sum = arith.addi %padded, %y : i32
  %index = arith.subi %sum, %c3 : i32
  %stride = arith.muli %c4, %c8 : i32
  %offset = arith.muli %stride, %index overflow<nsw> : i32
  return %offset : i32
}

// min(x % 16, y)
func.func @lanes(%x: vector<4xi8>, %y: vector<4xi8>) -> vector<4xi8> {
  %c16 = arith.constant dense<16> : vector<4xi8>
  %low = arith.remui %x, %c16 : vector<4xi8>
  %less = arith.cmpi ult, %low, %y : vector<4xi8>
  %min = arith.select %less, %low, %y : vector<4xi1>, vector<4xi8>
  return %min : vector<4xi8>
}

// (-y + x) / 2
func.func @half(%x: f32, %y: f32) -> f32 {
  %two = arith.constant 2.0 : f32
  %minus = arith.negf %y : f32
  %sum = arith.addf %minus, %x fastmath<nnan> : f32
  %half = arith.divf %sum, %two fastmath<fast> : f32
  return %half : f32
}
