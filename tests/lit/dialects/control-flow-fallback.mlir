// MLIR's text for these loses something, or cannot be read back. Ours keeps it all.
// RUN: bash %S/Inputs/round-trip.sh %s

module {
  func.func @terminators(%arg0: i1, %arg1: index) {
    scf.for %arg2 = %arg1 to %arg1 step %arg1 {
      scf.yield {t.note}
    }
    scf.if %arg0 {
    } else {
      scf.yield {t.note}
    }
    return
  }
  func.func @cases(%arg0: i64, %arg1: i128) {
    cf.switch %arg0 : i64, [
      default: ^bb1,
      -1: ^bb1
    ]
  ^bb1:
    "cf.switch"(%arg1)[^bb1, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<18446744073709551616> : vector<1xi128>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i128) -> ()
  ^bb2:
    "cf.switch"(%arg0)[^bb1, ^bb2] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : tensor<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i64) -> ()
  }
  func.func @refined(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) {
    %0 = "math.powf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    return
  }
}
