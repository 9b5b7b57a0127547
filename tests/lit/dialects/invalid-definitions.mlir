// What the data of a definition asks.
// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 2 operands, but has 1
  %0 = "arith.addi"(%a) : (i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 1 result, but has 0
  "arith.addi"(%a, %a) : (i32, i32) -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at least 1 operand, but has 0
  "func.call_indirect"() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  %1 = arith.negf %x : f32
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 0 regions, but has 1
  %0 = "arith.negf"(%x) ({}) : (f32) -> f32
  return
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 2 successors, but has 1
  "pdl_interp.is_not_null"(%op)[^next] : (!pdl.operation) -> ()
^next:
  pdl_interp.finalize
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be a signless integer or an index, alone or in a vector or in a tensor
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} result #0 must be a float
  %0 = arith.sitofp %a : i32 to i64
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  %1 = arith.addi %a, %a : i32
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'rhs' to have the same type as 'lhs'
  %0 = "arith.addi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'result' to have the type i1 in the shape of 'lhs'
  %0 = "arith.cmpi"(%v, %v) <{predicate = 0}> : (vector<4xi32>, vector<4xi32>) -> i1
  return
}

// -----

func.func @f(%g: (f32) -> (), %a: i32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'callee_operands' to have the input types of 'callee'
  "func.call_indirect"(%g, %a) : ((f32) -> (), i32) -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires attribute 'predicate'
  %0 = "arith.cmpi"(%a, %a) : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} attribute 'predicate' must be an integer (i64) that stands for one of eq, ne
  %0 = "arith.cmpi"(%a, %a) <{predicate = 10}> : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} attribute 'overflowFlags' must be #arith.overflow<...>
  %0 = "arith.addi"(%a, %a) <{overflowFlags = #arith.fastmath<none>}> : (i32, i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects a dictionary of properties
  %0 = "arith.addi"(%a, %a) <[1]> : (i32, i32) -> i32
  return
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a non-negative integer (i32)
  %0 = pdl_interp.get_operand -1 of %op
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%op: !pdl.operation, %t: !pdl.type, %vs: !pdl.range<value>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} attribute 'value' must be an array in which each element is a type
  %0 = "pdl_interp.create_types"() <{value = [1]}> : () -> !pdl.range<type>
  pdl_interp.finalize
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  rewrite %root {
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'operandSegmentSizes' to be an array<i32> of 3 sizes that add up to 1
    "pdl.replace"(%root) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (!pdl.operation) -> ()
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  %t = type : i1
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at most one value in the operand group 'valueType', but has 2
  %0 = "pdl.attribute"(%t, %t) : (!pdl.type, !pdl.type) -> !pdl.attribute
  rewrite %root with "r"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "t.root"
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects parent op 'pdl.rewrite'
  erase %root
  rewrite %root with "r"
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at least 1 block(s) in region #0
"builtin.module"() ({}) : () -> ()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at most 1 block(s) in region #0
"builtin.module"() ({
^a:
^b:
}) : () -> ()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects no arguments in region #0
"builtin.module"() ({
^a(%0: i32):
}) : () -> ()
