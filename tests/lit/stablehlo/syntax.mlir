// Each line after these prints as it is written. `tests/stablehlo` shows the same file to JAX.
// RUN: grep -v '^ *//' %s | grep . > %t
// RUN: pdlvm opt %s --opt-tool=none | diff %t -
// RUN: pdlvm opt %s --generic | pdlvm opt | diff %t -

module {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @elementwise(%arg0: tensor<4xf32>, %arg1: tensor<?xf32>, %arg2: tensor<4xi32>, %arg3: tensor<f32>) {
    %0 = stablehlo.add %arg0, %arg0 : tensor<4xf32>
    %1 = stablehlo.subtract %arg0, %arg1 {my.note} : (tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
    %2 = stablehlo.shift_left %arg2, %arg2 : tensor<4xi32>
    %3 = stablehlo.convert %arg0 : tensor<4xf32>
    %4 = stablehlo.convert %arg0 : (tensor<4xf32>) -> tensor<4xbf16>
    %5 = stablehlo.bitcast_convert %arg0 : (tensor<4xf32>) -> tensor<4xi32>
    %6 = stablehlo.exponential %arg0 {result_accuracy = #stablehlo.result_accuracy<ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<4xf32>
    %7 = stablehlo.compare LT, %arg0, %arg0 : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %8 = stablehlo.compare GE, %arg0, %arg1, TOTALORDER : (tensor<4xf32>, tensor<?xf32>) -> tensor<?xi1>
    %9 = stablehlo.select %7, %arg0, %arg0 : tensor<4xi1>, tensor<4xf32>
    %10 = stablehlo.select %7, %arg0, %arg1 : (tensor<4xi1>, tensor<4xf32>, tensor<?xf32>) -> tensor<4xf32>
    %11 = stablehlo.clamp %arg3, %arg0, %arg3 : (tensor<f32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %12 = stablehlo.complex %arg0, %arg0 : tensor<4xcomplex<f32>>
    %13 = stablehlo.abs %12 : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
    %14 = stablehlo.is_finite %arg0 : (tensor<4xf32>) -> tensor<4xi1>
    %15 = stablehlo.reduce_precision %arg0, format = e5m10 : tensor<4xf32>
    %16 = chlo.erf %arg0 : tensor<4xf32> -> tensor<4xf32>
    %17 = chlo.is_inf %arg0 : tensor<4xf32> -> tensor<4xi1>
    %18 = chlo.next_after %arg0, %arg0 : tensor<4xf32>, tensor<4xf32> -> tensor<4xf32>
    %19 = chlo.broadcast_add %arg0, %arg3 : (tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
    return
  }
  func.func @sources(%arg0: tensor<1xi64>, %arg1: tensor<2xui64>) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %c = stablehlo.constant {my.note} dense<[1, 2]> : tensor<2xi64>
    %0 = chlo.constant dense<true> : tensor<i1>
    %1 = stablehlo.iota dim = 1 : tensor<2x3xi32>
    %2 = stablehlo.dynamic_iota %arg0, dim = 0 : (tensor<1xi64>) -> tensor<?xf32>
    %3 = stablehlo.replica_id : tensor<ui32>
    %4 = stablehlo.rng %cst, %cst, %c, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<1x2xf32>
    %output_state, %output = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<8xui32>)
    return
  }
  func.func @shapes(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>, %arg3: tensor<2xi64>) {
    %0 = stablehlo.broadcast %arg1, sizes = [2, 3] : (tensor<f32>) -> tensor<2x3xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2x3xf32>
    %2 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg3, dims = [0, 1] : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
    %3 = stablehlo.concatenate %arg0, %0, dim = 1 : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x6xf32>
    %4 = stablehlo.get_dimension_size %2, dim = 1 : (tensor<?x?xf32>) -> tensor<i32>
    %5 = stablehlo.set_dimension_size %arg0, %arg2, dim = 0 : (tensor<2x3xf32>, tensor<i32>) -> tensor<?x3xf32, #stablehlo.bounds<2, ?>>
    %6 = stablehlo.pad %arg0, %arg1, low = [0, -1], high = [1, 0], interior = [1, 0] : (tensor<2x3xf32>, tensor<f32>) -> tensor<4x2xf32>
    %7 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<6xf32>
    %8 = stablehlo.dynamic_reshape %arg0, %arg3 : (tensor<2x3xf32>, tensor<2xi64>) -> tensor<?x?xf32>
    %9 = stablehlo.reverse %arg0, dims = [1] : tensor<2x3xf32>
    %10 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
    %11 = stablehlo.slice %arg0 [1:2, 0:3:2] : (tensor<2x3xf32>) -> tensor<1x2xf32>
    %12 = stablehlo.slice %arg1 [] : (tensor<f32>) -> tensor<f32>
    %13 = stablehlo.dynamic_slice %arg0, %arg2, %arg2, sizes = [1, 2] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
    %14 = stablehlo.dynamic_slice %arg1, sizes = [] : (tensor<f32>) -> tensor<f32>
    %15 = stablehlo.dynamic_update_slice %arg0, %13, %arg2, %arg2 : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
    %16 = "stablehlo.gather"(%arg0, %arg2) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, slice_sizes = array<i64: 1, 3>}> : (tensor<2x3xf32>, tensor<i32>) -> tensor<3xf32>
    return
  }
  func.func @contractions(%arg0: tensor<2x2xf32>, %arg1: tensor<1x4x4x1xf32>, %arg2: tensor<2x2x1x1xf32>) {
    %0 = stablehlo.dot %arg0, %arg0, precision = [HIGH, DEFAULT] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %1 = stablehlo.dot_general %arg0, %arg0, contracting_dims = [] x [] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2x2x2xf32>
    %2 = stablehlo.dot_general %arg0, %arg0, batching_dims = [0] x [1], contracting_dims = [1] x [0], precision = [HIGHEST, HIGHEST] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
    %3 = stablehlo.dot_general %arg0, %arg0, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %4 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4x1xf32>, tensor<2x2x1x1xf32>) -> tensor<1x3x3x1xf32>
    %5 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, f, 0, 1], window = {stride = [1, 2], pad = [[0, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x4x4x1xf32>, tensor<2x2x1x1xf32>) -> tensor<1x1x4x3xf32>
    %6 = stablehlo.einsum %arg0, %arg0, config = "ab,bc->ac" : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %7 = stablehlo.cholesky %arg0, lower = true : tensor<2x2xf32>
    %8 = stablehlo.fft %arg0, type = RFFT, length = [2] : (tensor<2x2xf32>) -> tensor<2x2xcomplex<f32>>
    return
  }
  func.func @regions(%arg0: tensor<4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.maximum across dimensions = [0] {my.note} : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
    %1 = stablehlo.reduce(%arg0 init: %arg1) across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
     reducer(%arg2: tensor<f32>, %arg3: tensor<f32>) {
      %4 = stablehlo.add %arg3, %arg2 : tensor<f32>
      stablehlo.return %4 : tensor<f32>
    }
    %2:2 = stablehlo.reduce(%arg0 init: %arg1), (%arg0 init: %0) across dimensions = [0] : (tensor<4xf32>, tensor<4xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
     reducer(%arg2: tensor<f32>, %arg4: tensor<f32>) (%arg3: tensor<f32>, %arg5: tensor<f32>) {
      stablehlo.return %arg2, %arg5 : tensor<f32>, tensor<f32>
    }
    %3:2 = stablehlo.while(%arg2 = %arg0, %arg3 = %arg1) : tensor<4xf32>, tensor<f32> attributes {my.note}
    cond {
      %4 = stablehlo.compare LT, %arg3, %arg1 : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %4 : tensor<i1>
    } do {
      stablehlo.return %arg2, %0 : tensor<4xf32>, tensor<f32>
    }
    %outputs, %carries = chlo.scan(%arg0) inits (%arg1) dimension=0 attributes {is_reverse = true} {
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg3, %arg2 : tensor<f32>, tensor<f32>
    } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
    return
  }
  func.func @calls(%arg0: tensor<4xf32>) -> tensor<4xf32> {
    %0 = stablehlo.custom_call @"my target"(%arg0) {api_version = 4 : i32, backend_config = {size = 1 : i32}} : (tensor<4xf32>) -> tensor<4xf32>
    %1 = stablehlo.composite "my.op" %arg0 {decomposition = @calls, version = 1 : i32} : (tensor<4xf32>) -> tensor<4xf32>
    %2 = stablehlo.create_token : !stablehlo.token
    %3 = stablehlo.after_all %2, %2 : !stablehlo.token
    %4 = stablehlo.tuple %arg0, %3 : tuple<tensor<4xf32>, !stablehlo.token>
    %5 = stablehlo.get_tuple_element %4[0] : (tuple<tensor<4xf32>, !stablehlo.token>) -> tensor<4xf32>
    %6:2 = stablehlo.optimization_barrier %arg0, %3 : tensor<4xf32>, !stablehlo.token
    stablehlo.optimization_barrier()
    return %5 : tensor<4xf32>
  }
  func.func @sharding(%arg0: tensor<4xf32>) {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{"x", ?}]> : tensor<4xf32>
    sdy.sharding_group %0 group_id=3 : tensor<4xf32>
    %1 = sdy.manual_computation(%0) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%arg1: tensor<2xf32>) {
      sdy.return %arg1 : tensor<2xf32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
