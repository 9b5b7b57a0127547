// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = attribute
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = operand
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = operands
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = type
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = types
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = operation
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a bindable user
  %0 = operation
  %1 = result 0 of %0
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected at least one argument
  "pdl.apply_native_constraint"() <{name = "c"}> : () -> ()
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} cannot return an operation
  %0 = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.operation
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  %t = type
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected only one of
  %0 = attribute : %t = unit
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected `pdl.range<value>` result type
  %0 = "pdl.results"(%root) : (!pdl.operation) -> !pdl.value
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected the name of an attribute, in quotes
  %0 = operation {name = %root}
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 2 attribute name(s), but 0 attribute value(s)
    %0 = "pdl.operation"() <{opName = "t.new", attributeValueNames = ["a", "b"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected at least one argument or result
    apply_native_rewrite "r"
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected constant value
    %0 = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must have an operation name
    %0 = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must have inferable or constrained result types
    %0 = operation "pdl.type"
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    %t = types
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must have inferable or constrained result types
    %0 = operation "pdl.types" -> (%t : !pdl.range<type>)
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must have inferable or constrained result types
    %0 = operation "pdl.type"
    %1 = operation "t.later"
    replace %1 with %0
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    %t = type : i1
    %v = result 0 of %root
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected operand to have element type '!pdl.type', but got '!pdl.value'
    %0 = range %t, %v : !pdl.type, !pdl.value
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    %v = result 0 of %root
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} but not both
    replace %root with (%v : !pdl.value) %root
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected rewrite region to be non-empty
  rewrite %root {}
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected rewrite region to be empty
  rewrite %root with "r" { ^body: }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected no external arguments
  "pdl.rewrite"(%root) <{operandSegmentSizes = array<i32: 0, 1>}> ({ ^body: }) : (!pdl.operation) -> ()
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected body to terminate with `pdl.rewrite`
pdl.pattern : benefit(1) {
  %root = operation "t.root"
  "t.use"(%root) : (!pdl.operation) -> ()
  "t.end"() : () -> ()
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected only `pdl` operations
pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    "t.stranger"() : () -> ()
  }
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the pattern must contain at least one `pdl.operation`
pdl.pattern : benefit(1) {
  rewrite with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the operations must form a connected component
pdl.pattern : benefit(1) {
  %root = operation "t.root"
  %other = operation
  rewrite %root {
    erase %other
  }
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a benefit from 0 to 4294967295
pdl.pattern : benefit(-1) {
  %root = operation "t.root"
  rewrite %root with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a benefit from 0 to 4294967295
pdl.pattern : benefit(4294967296) {
  %root = operation "t.root"
  rewrite %root with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects its benefit to be an i16
"pdl.pattern"() <{benefit = 1 : i64}> ({
  %root = pdl.operation "t.root"
  pdl.rewrite %root with "r"
}) : () -> ()
