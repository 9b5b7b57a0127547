// x + 0  =>  x
pdl.pattern @AddZero : benefit(1) {
  %i32 = type : i32
  %x = operand
  %zero_attr = attribute = 0 : i32
  %zero_op = operation "arith.constant" {"value" = %zero_attr} -> (%i32 : !pdl.type)
  %zero = result 0 of %zero_op
  %add = operation "arith.addi"(%x, %zero : !pdl.value, !pdl.value) -> (%i32 : !pdl.type)
  rewrite %add {
    replace %add with (%x : !pdl.value)
  }
}

// (x + y) - y  =>  x, for any type. Both uses of %y must be the same value.
pdl.pattern @SubtractWhatWasAdded : benefit(2) {
  %type = type
  %x = operand
  %y = operand
  %add = operation "arith.addi"(%x, %y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  %sum = result 0 of %add
  %sub = operation "arith.subi"(%sum, %y : !pdl.value, !pdl.value) -> (%type : !pdl.type)
  rewrite %sub {
    replace %sub with (%x : !pdl.value)
  }
}

// x * 8  =>  x << 3
pdl.pattern @MultiplyByEight : benefit(1) {
  %i32 = type : i32
  %x = operand
  %eight_attr = attribute = 8 : i32
  %eight_op = operation "arith.constant" {"value" = %eight_attr} -> (%i32 : !pdl.type)
  %eight = result 0 of %eight_op
  %mul = operation "arith.muli"(%x, %eight : !pdl.value, !pdl.value) -> (%i32 : !pdl.type)
  rewrite %mul {
    %three_attr = attribute = 3 : i32
    %three_op = operation "arith.constant" {"value" = %three_attr} -> (%i32 : !pdl.type)
    %three = result 0 of %three_op
    %shift = operation "arith.shli"(%x, %three : !pdl.value, !pdl.value) -> (%i32 : !pdl.type)
    replace %mul with %shift
  }
}
