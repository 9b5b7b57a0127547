// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be
  "cf.assert"(%a) <{msg = "m"}> : (i32) -> ()
  cf.br ^none
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) to successor #0, but must pass 1
  cf.br ^one
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 'f32' as value #0 to successor #0, but must pass 'i32'
  cf.br ^one(%x : f32)
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 1 value(s) to successor #0, but must pass 0
  cf.cond_br %c, ^none(%a : i32), ^none
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) to successor #1, but must pass 1
  cf.cond_br %c, ^none, ^one
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 2 branch weights, but has 3
  cf.cond_br %c weights([1, 2, 3]), ^none, ^none
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects a branch weight that is not 0
  cf.cond_br %c weights([0, 0]), ^none, ^none
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) to successor #0, but must pass 1
  cf.switch %a : i32, [default: ^one]
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 'f32' as value #0 to successor #2
  cf.switch %a : i32, [default: ^none, 1: ^one(%a : i32), 2: ^one(%x : f32)]
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the flag must be an integer
  cf.switch %x : f32, [default: ^none]
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected integer value
  cf.switch %a : i32, [default: ^none, x: ^none]
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'case_operand_segments' to be 1 sizes that add up to 0
  "cf.switch"(%a)[^none, ^none] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects case values of its flag's type, 'i32'
  "cf.switch"(%a)[^none, ^none] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^none:
  return
^one(%p: i32):
  return
}

// -----

func.func @f(%c: i1, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 2 case value(s) for 1 case destination(s)
  "cf.switch"(%a)[^none, ^none] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^none:
  return
^one(%p: i32):
  return
}
