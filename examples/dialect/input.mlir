func.func @twice(%a: tensor<2x3xf32>, %b: tensor<2x3xf64>) -> (tensor<2x3xf32>, tensor<2x3xf64>) {
  %t = matrix.transpose %a : tensor<2x3xf32> to tensor<3x2xf32>
  %tt = matrix.transpose %t : tensor<3x2xf32> to tensor<2x3xf32>
  %single = matrix.add %a, %tt : tensor<2x3xf32>
  %double = matrix.add %b, %b : tensor<2x3xf64>
  return %single, %double : tensor<2x3xf32>, tensor<2x3xf64>
}
