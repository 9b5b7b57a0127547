func.func @tensors(%x: tensor<4x8xf32>, %y: tensor<?x8xf16>) -> (tensor<4x8xf32>, tensor<?x8xf16>) {
  %a = math.erf %x : tensor<4x8xf32>
  %b = math.erf %a : tensor<4x8xf32>
  %c = math.erf %y : tensor<?x8xf16>
  return %b, %c : tensor<4x8xf32>, tensor<?x8xf16>
}

func.func @others(%x: f32, %y: tensor<f32>, %z: vector<4x8xf32>, %w: tensor<*xf32>)
    -> (f32, tensor<f32>, vector<4x8xf32>, tensor<*xf32>) {
  %a = math.erf %x : f32
  %b = math.erf %y : tensor<f32>
  %c = math.erf %z : vector<4x8xf32>
  %d = math.erf %w : tensor<*xf32>
  return %a, %b, %c, %d : f32, tensor<f32>, vector<4x8xf32>, tensor<*xf32>
}

// The library's own function must not come to call itself.
func.func @erf_f64(%x: f64) -> f64 {
  %a = scf.execute_region -> f64 {
    %b = math.erf %x : f64
    scf.yield %b : f64
  }
  return %a : f64
}

// This name is taken.
func.func private @erf_f16(i32)
func.func @taken(%x: f16) -> f16 {
  %a = math.erf %x : f16
  return %a : f16
}
