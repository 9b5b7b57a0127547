module {
  pdl_interp.func @matcher(%arg0: !pdl.operation) {
    pdl_interp.check_operation_name of %arg0 is "math.sin" -> ^bb2, ^bb1
  ^bb1:  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb4
    pdl_interp.finalize
  ^bb2:  // pred: ^bb0
    %0 = pdl_interp.get_attribute "fastmath" of %arg0
    pdl_interp.is_not_null %0 : !pdl.attribute -> ^bb3, ^bb1
  ^bb3:  // pred: ^bb2
    pdlvm.check_signature of %arg0 is 1, f32 -> ^bb4, ^bb1
  ^bb4:  // pred: ^bb3
    %1 = pdl_interp.get_operand 0 of %arg0
    %last = pdl_interp.get_operands 1 of %arg0 : !pdl.value {pdlvm.variadic = array<i1: true, false>}
    %source = pdlvm.less_used %1, %last
    %2 = pdl_interp.get_users of %source : !pdl.value
    pdl_interp.foreach %arg1 : !pdl.operation in %2 {
      pdl_interp.check_operation_name of %arg1 is "math.cos" -> ^bb2, ^bb1
    ^bb1:  // 5 preds: ^bb0, ^bb2, ^bb3, ^bb4, ^bb5
      pdl_interp.continue
    ^bb2:  // pred: ^bb0
      %3 = pdl_interp.get_attribute "fastmath" of %arg0
      %4 = pdl_interp.get_attribute "fastmath" of %arg1
      pdl_interp.are_equal %3, %4 : !pdl.attribute -> ^bb3, ^bb1
    ^bb3:  // pred: ^bb2
      %5 = pdl_interp.get_operand 0 of %arg0
      %6 = pdl_interp.get_operand 0 of %arg1
      pdl_interp.are_equal %5, %6 : !pdl.value -> ^bb4, ^bb1
    ^bb4:  // pred: ^bb3
      pdlvm.check_counts of %arg1 are 1, 1 -> ^bb5, ^bb1
    ^bb5:  // pred: ^bb4
      %7 = pdl_interp.get_attribute "fastmath" of %arg0
      %8 = pdl_interp.get_operand 0 of %arg0
      %9 = pdl_interp.get_value_type of %8 : !pdl.type
      pdl_interp.record_match @rewriters::@FuseSinCos_0(%arg0, %7, %9, %arg1 : !pdl.operation, !pdl.attribute, !pdl.type, !pdl.operation) : benefit(0), generatedOps(["math.sincos"]), loc([%arg0, %arg1]), root("math.sin") {pdlvm.name = "FuseSinCos", pdlvm.order = 0 : i32} -> ^bb1
    } -> ^bb1
  }
  module @rewriters {
    pdl_interp.func @FuseSinCos_0(%arg0: !pdl.operation, %arg1: !pdl.attribute, %arg2: !pdl.type, %arg3: !pdl.operation) {
      %0 = pdl_interp.get_operand 0 of %arg0
      %1 = pdl_interp.create_operation "math.sincos"(%0 : !pdl.value) {"fastmath" = %arg1} -> (%arg2, %arg2 : !pdl.type, !pdl.type)
      %2 = pdl_interp.get_result 0 of %1
      pdl_interp.replace %arg0 with (%2 : !pdl.value)
      %3 = pdl_interp.get_result 1 of %1
      pdl_interp.replace %arg3 with (%3 : !pdl.value)
      pdl_interp.finalize
    }
  }
}
