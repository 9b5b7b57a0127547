// These make no sense, but MLIR accepts them or crashes on them.
// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects one value in the operand group 'opValue', but has 0
    "pdl.replace"(%root) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (!pdl.operation) -> ()
  }
}

// -----

func.func @f(%c: vector<4xi1>, %a: i32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects its condition to be i1, alone or in the shape of its result
  %0 = arith.select %c, %a, %a : vector<4xi1>, i32
  return
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected only `pdl` operations
pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    pdl.pattern : benefit(1) {
      %0 = operation
      rewrite %0 with "r"
    }
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a non-negative integer
  %0 = result -1 of %root
  rewrite %root with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects no arguments in region #0
pdl.pattern : benefit(1) {
^entry(%0: !pdl.value):
  %root = operation "t.root"
  rewrite %root with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} can only have arguments in its entry block
pdl_interp.func @f() {
  pdl_interp.branch ^next
^next(%0: !pdl.value):
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 1 attribute name(s), but 0 attribute value(s)
  %0 = "pdl_interp.create_operation"() <{name = "t.op", inputAttributeNames = ["a"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  pdl_interp.finalize
}
