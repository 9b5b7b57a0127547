// The custom form of each generic operation here would lose something, or be misread.
// RUN: bash %S/Inputs/round-trip.sh %s

module {
  func.func @refined(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) {
    %0 = "arith.addf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    return
  }
  "func.func"() <{arg_attrs = [{}], function_type = (i1) -> (), sym_name = "no_attributes", sym_visibility = "private"}> ({
  }) : () -> ()
  pdl.pattern : benefit(1) {
    %0 = "pdl.operation"() <{attributeValueNames = [], opName = "t.op", operandSegmentSizes = array<i32: 0, 0, 0>}> {t.note} : () -> !pdl.operation
    %1 = "pdl.operation"() <{attributeValueNames = [], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
    "pdl.apply_native_constraint"(%0, %1) <{isNegated = false, name = "typed" : i8}> : (!pdl.operation, !pdl.operation) -> ()
    rewrite %0 {
      %2 = result 0 of %0
      "pdl.replace"(%0, %2) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!pdl.operation, !pdl.value) -> ()
      %3 = type : i1
    }
  }
  pdl_interp.func @no_arguments() {
    "pdl_interp.apply_constraint"()[^bb1, ^bb1] <{isNegated = false, name = "c"}> : () -> ()
  ^bb1:
    pdl_interp.finalize
  }
}
