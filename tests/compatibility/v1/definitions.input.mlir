"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xf64>) -> (tensor<2x3xf32>, tensor<2x3xf64>), sym_name = "twice"}> ({
  ^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf64>):
    %0 = "matrix.transpose"(%arg0) : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %1 = "matrix.transpose"(%0) : (tensor<3x2xf32>) -> tensor<2x3xf32>
    %2 = "matrix.add"(%arg0, %1) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
    %3 = "matrix.add"(%arg1, %arg1) : (tensor<2x3xf64>, tensor<2x3xf64>) -> tensor<2x3xf64>
    "func.return"(%2, %3) : (tensor<2x3xf32>, tensor<2x3xf64>) -> ()
  }) : () -> ()
}) : () -> ()
