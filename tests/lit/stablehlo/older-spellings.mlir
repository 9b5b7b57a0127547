// RUN: pdlvm opt %s --opt-tool=none | FileCheck %s

func.func @f(%m: tensor<2x3xf32>, %x: tensor<1x2x2x1xf32>) {
  // CHECK: stablehlo.transpose %arg0, dims = [1, 0]
  %0 = "stablehlo.transpose"(%m) {permutation = dense<[1, 0]> : tensor<2xi64>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  // CHECK: stablehlo.slice %arg0 [0:1, 0:2]
  %1 = "stablehlo.slice"(%m) {start_indices = dense<0> : tensor<2xi64>, limit_indices = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} : (tensor<2x3xf32>) -> tensor<1x2xf32>
  // CHECK: stablehlo.custom_call @erf()
  %2 = stablehlo.custom_call "erf"() : () -> tensor<f32>
  // CHECK: stablehlo.broadcast_in_dim %2, dims = []
  %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = dense<> : tensor<0xi64>} : (tensor<f32>) -> tensor<2xf32>
  // CHECK: stablehlo.get_dimension_size %arg0, dim = 1
  %4 = "stablehlo.get_dimension_size"(%m) {dimension = 1 : i32} : (tensor<2x3xf32>) -> tensor<i32>
  // CHECK: stablehlo.compare GT, %arg0, %arg0, FLOAT
  %5 = stablehlo.compare  GT, %m, %m,  FLOAT : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xi1>
  // CHECK: window = {reverse = [false, true]}
  %6 = stablehlo.convolution(%x, %x) dim_numbers = [b, 0, 1, f]x[o, 0, 1, i]->[b, 0, 1, f], window = {reverse = [0, 1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x2x2x1xf32>, tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>
  // CHECK: stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0]
  %7 = "stablehlo.dot_general"(%m, %0) {dot_dimension_numbers = #stablehlo.dot<
    lhs_batching_dimensions = [], rhs_contracting_dimensions = [0], lhs_contracting_dimensions = [1]
  >} : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32>
  // CHECK: stablehlo.constant dense<1> : tensor<i8>
  %8 = stablehlo.constant() {value = dense<1> : tensor<i8>} : () -> tensor<i8>
  // CHECK: stablehlo.constant() <{value = dense<1> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.5>>
  %9 = stablehlo.constant() {value = dense<1> : tensor<i8>} : () -> tensor<!quant.uniform<i8:f32, 0.5>>
  // A byte for each element, as after MLIR 22, and then a bit for each.
  // CHECK: dense<[false, true, true]>
  %10 = stablehlo.constant dense<"0x000101"> : tensor<3xi1>
  // CHECK: dense<[false, true, true]>
  %11 = stablehlo.constant dense<"0x06"> : tensor<3xi1>
  return
}
