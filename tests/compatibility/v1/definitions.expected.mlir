"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xf64>) -> (tensor<2x3xf32>, tensor<2x3xf64>), sym_name = "twice"}> ({
  ^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf64>):
    %0 = "matrix.scale"(%arg0) <{factor = 2.000000e+00 : f32}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = "matrix.add"(%arg1, %arg1) : (tensor<2x3xf64>, tensor<2x3xf64>) -> tensor<2x3xf64>
    "func.return"(%0, %1) : (tensor<2x3xf32>, tensor<2x3xf64>) -> ()
  }) : () -> ()
}) : () -> ()
