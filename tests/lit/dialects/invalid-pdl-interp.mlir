// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 2 case value(s), but 1 case(s)
  pdl_interp.switch_type %t to [i1, i2](^next) -> ^next
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 3 case value(s), but 1 case(s)
  pdl_interp.switch_result_count of %op to dense<1> : vector<3xi32>(^next) -> ^next
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'rhs' to have the same type as 'lhs'
  "pdl_interp.are_equal"(%op, %t)[^next, ^next] : (!pdl.operation, !pdl.type) -> ()
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be !pdl.value or !pdl.range<value>
  %0 = pdl_interp.get_users of %t : !pdl.type
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} result must have the range's element type
  %0 = "pdl_interp.extract"(%vs) <{index = 0 : i32}> : (!pdl.range<value>) -> !pdl.type
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} result must be a range exactly if the operand is
  %0 = "pdl_interp.get_value_type"(%vs) : (!pdl.range<value>) -> !pdl.type
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected operand to have element type
  %0 = pdl_interp.create_range %t, %vs : !pdl.type, !pdl.range<value>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has inferred results, but "t.op" is not known to infer them
  %0 = pdl_interp.create_operation "t.op" -> <inferred>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} cannot have both inferred and explicit result types
  %0 = "pdl_interp.create_operation"(%t) <{name = "arith.addi", inferredResultTypes, inputAttributeNames = [], operandSegmentSizes = array<i32: 0, 0, 1>}> : (!pdl.type) -> !pdl.operation
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires exactly one loop variable
  "pdl_interp.foreach"(%vs)[^next] ({
    pdl_interp.continue
  }) : (!pdl.range<value>) -> ()
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand must be a range of the loop variable's type
  "pdl_interp.foreach"(%vs)[^next] ({
  ^body(%e: !pdl.type):
    pdl_interp.continue
  }) : (!pdl.range<value>) -> ()
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects parent op 'pdl_interp.foreach'
  pdl_interp.continue
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at least 1 block(s) in region #0
pdl_interp.func private @f()
