// An operation that is much like a valid one before it is still checked.
// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%a: i32, %b: i64) {
  %0 = "arith.andi"(%a, %a) : (i32, i32) -> i32
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'rhs' to have the same type as 'lhs'
  %1 = "arith.andi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: i32) {
  %0 = "arith.andi"(%a, %a) : (i32, i32) -> i32
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 0 regions, but has 1
  %1 = "arith.andi"(%a, %a) ({}) : (i32, i32) -> i32
  return
}

// -----

func.func @f(%a: i32) {
  cf.br ^one(%a : i32)
^one(%p: i32):
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 1 value(s) to successor #0, but must pass 0
  cf.br ^none(%a : i32)
^none:
  return
}
