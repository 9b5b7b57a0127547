// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects parent op 'scf.execute_region' or
  scf.yield
^next:
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects parent op 'scf.while'
  scf.condition(%c)
^next:
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be
  scf.for %k = %x to %x step %x : f32 {
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'step' to have the same type as 'lowerBound'
  "scf.for"(%i, %i, %a) ({
^bb0(%k: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects an induction variable of the same type as its bounds and step
  "scf.for"(%i, %i, %i) ({
^bb0(%k: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 1 value(s) from its operands to its results, but must pass 0
  "scf.for"(%i, %i, %i, %a) ({
^bb0(%k: index, %p: i32):
    scf.yield %p : i32
  }) : (index, index, index, i32) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 'i32' as value #0 from its operands to its body, but must pass 'f32'
  %0 = "scf.for"(%i, %i, %i, %a) ({
^bb0(%k: index, %p: f32):
    scf.yield %a : i32
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects region #0 to end with 'scf.yield'
  "scf.for"(%i, %i, %i) ({
^bb0(%k: index):
    "t.end"() : () -> ()
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) from 'scf.yield' to its results, but must pass 1
  %0 = scf.for %k = %i to %i step %i iter_args(%p = %a) -> i32 {
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected a type for each of 1 loop-carried value(s), but found 2
  %0:2 = scf.for %k = %i to %i step %i iter_args(%p = %a) -> (i32, i32) {
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has results, so it must have an 'else' region
  %0 = scf.if %c -> i32 {
    scf.yield %a : i32
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 'f32' as value #0 from 'scf.yield' to its results, but must pass 'i32'
  %0 = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects no arguments in region #0
  scf.if %c {
^bb0(%p: i32):
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at most 1 block(s) in region #0
  scf.if %c {
    scf.yield
^next:
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects its 'before' region to end with 'scf.condition'
  scf.while : () -> () {
    "t.end"() : () -> ()
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects its 'after' region to end with 'scf.yield'
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    "t.end"() : () -> ()
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) from its operands to its 'before' region, but must pass 1
  scf.while : () -> () {
^bb0(%p: i32):
    scf.condition(%c)
  } do {
    scf.yield %a : i32
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 1 value(s) from 'scf.condition' to its results, but must pass 0
  scf.while : () -> () {
    scf.condition(%c) %a : i32
  } do {
^bb0(%p: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 0 value(s) from 'scf.condition' to its 'after' region, but must pass 1
  scf.while : () -> () {
    scf.condition(%c)
  } do {
^bb0(%p: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 'f32' as value #0 from 'scf.yield' to its 'before' region
  scf.while (%p = %a) : (i32) -> () {
    scf.condition(%c)
  } do {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects at least 1 block(s) in region #0
  scf.execute_region {
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects no arguments in region #0
  scf.execute_region {
^bb0(%p: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %i: index, %a: i32, %x: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} passes 1 value(s) from 'scf.yield' to its results, but must pass 0
  scf.execute_region {
    cf.br ^next
^next:
    scf.yield %a : i32
  }
  return
}
