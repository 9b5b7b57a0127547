// A name that is taken gets a suffix, from a counter that each region inherits.
// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module {
  func.func @f(%arg0: i1, %arg1: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %c-1 = arith.constant -1 : index
    %cst = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant dense<1> : vector<2xi32>
    %true = arith.constant true
    %false = arith.constant false
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %c-1_i8 = arith.constant -1 : i8
    %0 = arith.addi %c0_i32, %c0_i32_0 : i32
    %low, %high = arith.mulsi_extended %arg1, %0 : i32
    %sum, %overflow = arith.addui_extended %low, %high : i32, i1
    %low_2, %high_3 = arith.mului_extended %sum, %arg1 : i32
    %f = constant @g : () -> ()
    scf.if %overflow {
      %c0_i32_5 = arith.constant 0 : i32
      %c5 = arith.constant 5 : index
      "t.use"(%c0_i32_5, %high_3, %c-1) : (i32, i32, index) -> ()
    } else {
      %cst_5 = arith.constant 2.000000e+00 : f32
      %c5 = arith.constant 5 : index
    }
    %f_4 = constant @g : () -> ()
    return
  }
  func.func @g() {
    %c0_i32 = arith.constant 0 : i32
    %c7_i64_0 = arith.constant 7 : i64
    return
  }
  %c7_i64 = arith.constant 7 : i64
}
