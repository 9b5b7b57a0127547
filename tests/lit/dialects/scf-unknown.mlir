// The scf operations that have no definition may hold those that have.
// RUN: bash %S/Inputs/round-trip.sh %s

module {
  func.func @f(%arg0: index, %arg1: i1) {
    %0 = "scf.index_switch"(%arg0) <{cases = array<i64: 2>}> ({
      scf.yield %arg1 : i1
    }, {
      %true = arith.constant true
      scf.yield %true : i1
    }) : (index) -> i1
    "scf.parallel"(%arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg2: index):
      scf.if %0 {
      }
      "scf.reduce"() : () -> ()
    }) : (index, index, index) -> ()
    return
  }
}
