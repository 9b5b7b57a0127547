// RUN: bash %S/Inputs/round-trip.sh %s

module {
  pdl.pattern @all : benefit(32767) attributes {t.note} {
    %0 = type
    %1 = type {t.note} : i32
    %2 = types
    %3 = types : [i1, f32]
    %4 = attribute
    %5 = attribute : %0
    %6 = attribute = "text" attributes {t.note}
    %7 = operand
    %8 = operand : %1
    %9 = operands
    %10 = operands : %3
    %11 = operation(%7, %9 : !pdl.value, !pdl.range<value>) -> (%2 : !pdl.range<type>)
    %12 = result 1 of %11
    %13 = results of %11
    %14 = results 0 of %11 -> !pdl.value
    %15 = operation "t.root"(%12, %13, %14, %8, %10 : !pdl.value, !pdl.range<value>, !pdl.value, !pdl.value, !pdl.range<value>) {"a" = %4, "b c" = %5, "d" = %6} -> (%0 : !pdl.type) {t.note}
    apply_native_constraint "no"(%4 : !pdl.attribute) {isNegated = true}
    %16:2 = apply_native_constraint "two"(%15, %0 : !pdl.operation, !pdl.type) : !pdl.attribute, !pdl.range<value>
    rewrite %15 {
      %17 = range : !pdl.range<type>
      %18 = range %7, %9 : !pdl.value, !pdl.range<value>
      %19 = apply_native_rewrite "make" : !pdl.type
      apply_native_rewrite "take"(%18 : !pdl.range<value>)
      %20 = operation "pdl.types" -> (%0, %2, %1, %3, %19 : !pdl.type, !pdl.range<type>, !pdl.type, !pdl.range<type>, !pdl.type)
      %21 = operation "arith.addi"(%7, %7 : !pdl.value, !pdl.value)
      %22 = operation "pdl.type"
      replace %15 with %22
      replace %11 with(%18 : !pdl.range<value>)
      erase %20
    } attributes {t.note}
  }
  pdl.pattern : benefit(0) {
    %0 = operation
    rewrite with "external"(%0 : !pdl.operation)
  }
  pdl.pattern @does_nothing : benefit(0) {
    %0 = operation
    rewrite %0 {
    ^bb0:
    }
  }
}
