#id = affine_map<(i, j) -> (i, j)>

func.func @add(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %s = arith.addf %b, %a : f32
    linalg.yield %s : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

func.func @mul(%x: memref<4x4xi8>, %y: memref<4x4xi8>) {
  linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : memref<4x4xi8>, memref<4x4xi8>) outs(%x : memref<4x4xi8>) {
  ^bb0(%a: i8, %b: i8, %out: i8):
    %s = arith.muli %a, %b : i8
    linalg.yield %s : i8
  }
  return
}

func.func @max(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %s = arith.maximumf %a, %b : f32
    linalg.yield %s : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

func.func @min(%x: tensor<4x4xi32>, %y: tensor<4x4xi32>) -> tensor<4x4xi32> {
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<4x4xi32>, tensor<4x4xi32>) outs(%x : tensor<4x4xi32>) {
  ^bb0(%a: i32, %b: i32, %out: i32):
    %s = arith.minsi %a, %b : i32
    linalg.yield %s : i32
  } -> tensor<4x4xi32>
  return %r : tensor<4x4xi32>
}

func.func @div(%x: tensor<4x4xf32>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %r = linalg.generic {indexing_maps = [#id, #id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%x, %y : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %s = arith.divf %a, %b : f32
    linalg.yield %s : f32
  } -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

!layer = tensor<4x4xf32>
func.func @layer(%a: !layer, %bias: tensor<4xf32>) -> !layer {
  %floor = arith.constant dense<0.0> : !layer
  %e = tensor.empty() : !layer
  %zero = arith.constant 0.0 : f32
  %f = linalg.fill ins(%zero : f32) outs(%e : !layer) -> !layer
  %m = linalg.matmul ins(%a, %a : !layer, !layer) outs(%f : !layer) -> !layer
  %b = linalg.broadcast ins(%bias : tensor<4xf32>) outs(%e : !layer) dimensions = [0]
  %s = linalg.add ins(%m, %b : !layer, !layer) outs(%e : !layer) -> !layer
  %r = linalg.max ins(%s, %floor : !layer, !layer) outs(%e : !layer) -> !layer
  return %r : !layer
}

!rows = tensor<4x4xi32>
func.func @rows(%a: !rows, %bias: tensor<4xi32>) -> !rows {
  %floor = arith.constant dense<0> : !rows
  %e = tensor.empty() : !rows
  %m = linalg.matmul ins(%a, %a : !rows, !rows) outs(%a : !rows) -> !rows
  %b = linalg.broadcast ins(%bias : tensor<4xi32>) outs(%e : !rows) dimensions = [1]
  %s = linalg.add ins(%b, %m : !rows, !rows) outs(%e : !rows) -> !rows
  %r = linalg.max ins(%floor, %s : !rows, !rows) outs(%e : !rows) -> !rows
  return %r : !rows
}

func.func @slice(%x: f32, %t: tensor<8x?xf32>, %i: index, %n: index) -> tensor<?xf32> {
  %f = linalg.fill ins(%x : f32) outs(%t : tensor<8x?xf32>) -> tensor<8x?xf32>
  %s = tensor.extract_slice %f[%i, 0] [1, %n] [1, 2] : tensor<8x?xf32> to tensor<?xf32>
  return %s : tensor<?xf32>
}
