// RUN: bash %S/Inputs/round-trip.sh %s

module {
  pdl_interp.func @matcher(%arg0: !pdl.operation) {
    %0 = pdl_interp.get_attribute "a" of %arg0
    %1 = pdl_interp.get_attribute_type of %0
    %2 = pdl_interp.get_operand 1 of %arg0
    %3 = pdl_interp.get_operands of %arg0 : !pdl.range<value>
    %4 = pdl_interp.get_operands 2 of %arg0 : !pdl.value
    %5 = pdl_interp.get_result 0 of %arg0
    %6 = pdl_interp.get_results 1 of %arg0 : !pdl.range<value>
    %7 = pdl_interp.get_defining_op of %2 : !pdl.value
    %8 = pdl_interp.get_users of %3 : !pdl.range<value>
    %9 = pdl_interp.get_value_type of %2 : !pdl.type
    %10 = pdl_interp.get_value_type of %3 : !pdl.range<type>
    %11 = pdl_interp.extract 3 of %8 : !pdl.operation
    pdl_interp.is_not_null %0 : !pdl.attribute -> ^bb1, ^bb18
  ^bb1:  // pred: ^bb0
    pdl_interp.are_equal %1, %9 : !pdl.type {t.note} -> ^bb2, ^bb18
  ^bb2:  // pred: ^bb1
    %12 = pdl_interp.apply_constraint "c"(%0, %2 : !pdl.attribute, !pdl.value) : !pdl.type {isNegated = true} -> ^bb3, ^bb18
  ^bb3:  // pred: ^bb2
    pdl_interp.check_attribute %0 is 1 : i8 -> ^bb4, ^bb18
  ^bb4:  // pred: ^bb3
    pdl_interp.check_operand_count of %arg0 is at_least 2 -> ^bb5, ^bb18
  ^bb5:  // pred: ^bb4
    pdl_interp.check_result_count of %arg0 is 0 -> ^bb6, ^bb18
  ^bb6:  // pred: ^bb5
    pdl_interp.check_operation_name of %arg0 is "t.op" -> ^bb7, ^bb18
  ^bb7:  // pred: ^bb6
    pdl_interp.check_type %1 is f32 -> ^bb8, ^bb18
  ^bb8:  // pred: ^bb7
    pdl_interp.check_types %10 are [i1, i2] -> ^bb9, ^bb18
  ^bb9:  // pred: ^bb8
    pdl_interp.switch_attribute %0 to [1, "s"](^bb10, ^bb18) -> ^bb18
  ^bb10:  // pred: ^bb9
    pdl_interp.switch_operand_count of %arg0 to dense<[0, 2]> : vector<2xi32>(^bb11, ^bb18) -> ^bb18
  ^bb11:  // pred: ^bb10
    pdl_interp.switch_result_count of %arg0 to dense<1> : vector<1xi32>(^bb12) -> ^bb18
  ^bb12:  // pred: ^bb11
    pdl_interp.switch_operation_name of %arg0 to ["t.a"](^bb13) -> ^bb18
  ^bb13:  // pred: ^bb12
    pdl_interp.switch_type %1 to []() -> ^bb14
  ^bb14:  // pred: ^bb13
    pdl_interp.switch_types %10 to [[], [i1]](^bb15, ^bb18) -> ^bb18
  ^bb15:  // pred: ^bb14
    pdl_interp.foreach %arg1 : !pdl.operation in %8 {
      pdl_interp.record_match @rewriters::@all(%arg1, %2 : !pdl.operation, !pdl.value) : benefit(2), generatedOps(["t.new"]), loc([%arg0, %arg1]), root("t.op") -> ^bb1
    ^bb1:  // pred: ^bb0
      pdl_interp.continue
    } {t.note} -> ^bb16
  ^bb16:  // pred: ^bb15
    pdl_interp.record_match @rewriters::@none : benefit(0), loc([]) -> ^bb17
  ^bb17:  // pred: ^bb16
    pdl_interp.branch ^bb18
  ^bb18:  // 18 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4, ^bb5, ^bb6, ^bb7, ^bb8, ^bb9, ^bb9, ^bb10, ^bb10, ^bb11, ^bb12, ^bb14, ^bb14, ^bb17
    pdl_interp.finalize
  }
  module @rewriters {
    pdl_interp.func @all(%arg0: !pdl.operation, %arg1: !pdl.value) {
      %0 = pdl_interp.create_attribute {k = 1 : i64} attributes {t.note}
      %1 = pdl_interp.create_type i32
      %2 = pdl_interp.create_types [i1]
      %3 = pdl_interp.create_range : !pdl.range<value>
      %4 = pdl_interp.create_range %1, %2 : !pdl.type, !pdl.range<type>
      %5 = pdl_interp.create_operation "t.bare"
      %6 = pdl_interp.create_operation "t.new"(%arg1, %3 : !pdl.value, !pdl.range<value>) {"a" = %0} -> (%4 : !pdl.range<type>) {t.note}
      %7 = pdl_interp.create_operation "arith.negf"(%arg1 : !pdl.value) -> <inferred>
      %8 = pdl_interp.apply_rewrite "r"(%5 : !pdl.operation) : !pdl.value
      pdl_interp.apply_rewrite "bare"
      pdl_interp.replace %arg0 with (%8 : !pdl.value)
      pdl_interp.replace %5 with ()
      pdl_interp.erase %6
      pdl_interp.finalize
    }
    pdl_interp.func @none() {
      pdl_interp.finalize
    }
  }
  %true = arith.constant true
}
