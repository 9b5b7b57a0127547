module {
  pdl.pattern @FuseSinCos : benefit(0) {
    %0 = type
    %1 = operand : %0
    %2 = attribute
    %3 = types
    %4 = operation "math.sin"(%1 : !pdl.value) {"fastmath" = %2} -> (%3 : !pdl.range<type>)
    %5 = types
    %6 = operation "math.cos"(%1 : !pdl.value) {"fastmath" = %2} -> (%5 : !pdl.range<type>)
    rewrite %4 {
      %7 = operation "math.sincos"(%1 : !pdl.value) {"fastmath" = %2} -> (%0, %0 : !pdl.type, !pdl.type)
      %8 = result 0 of %7
      "pdl.replace"(%4, %8) <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (!pdl.operation, !pdl.value) -> ()
      %9 = result 1 of %7
      replace %6 with(%9 : !pdl.value)
    }
  }
}
