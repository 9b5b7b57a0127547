// RUN: exits 1 pdlvm opt %s --split-input-file 2>&1 | FileCheck %s

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires 'rhs' to have the same type as 'lhs'
%0 = stablehlo.add %m, %v : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires a result of the shape [2, 3]
%0 = stablehlo.convert %m : (tensor<2x3xf32>) -> tensor<3x2xi8>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}has an operand of 6 elements, but a result of 3
%0 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires its operands and its result to have one element type
%0 = stablehlo.reshape %m : (tensor<2x3xf32>) -> tensor<6xi8>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires 'permutation' to list each dimension
%0 = stablehlo.transpose %m, dims = [0, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires a result of the shape [3, 2]
%0 = stablehlo.transpose %m, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires a different dimension of the result
%0 = stablehlo.broadcast_in_dim %v, dims = [2] : (tensor<3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}cannot broadcast dimension 0 from size 3 to 2
%0 = stablehlo.broadcast_in_dim %v, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}has the invalid range 1:4:1 in dimension 0
%0 = stablehlo.slice %v [1:4] : (tensor<3xf32>) -> tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires a result of the shape [2]
%0 = stablehlo.slice %v [0:3:2] : (tensor<3xf32>) -> tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires its operands to differ in no size
%0 = stablehlo.concatenate %m, %v, dim = 0 : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}requires a result of the shape [6]
%0 = stablehlo.concatenate %v, %v, dim = 0 : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}but got "LESS"
%0 = stablehlo.compare LESS, %v, %v : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}expected a format such as 'e5m10'
%0 = stablehlo.reduce_precision %v, format = half : tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}custom op 'stablehlo.frobnicate' is unknown
%0 = stablehlo.frobnicate %v : tensor<3xf32>

// -----

%m, %v = "t.in"() : () -> (tensor<2x3xf32>, tensor<3xf32>)
// CHECK: :[[@LINE+1]]:{{.*}}this is StableHLO's versioned form `vhlo`
%0 = vhlo.add_v1 %v

// -----

%m = "t.in"() : () -> tensor<2x3xf32>
// CHECK: :[[@LINE+1]]:{{.*}}expected function type
%0 = stablehlo.reshape %m : flat
