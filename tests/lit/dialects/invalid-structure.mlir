// What is asked of every operation.
// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 does not dominate this use
  "t.use"(%0) : (i32) -> ()
  %0 = "t.def"() : () -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 does not dominate this use
  %0 = "t.def"(%0) : (i32) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  %0 = "t.region"() ({
    // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 does not dominate this use
    "t.use"(%0) : (i32) -> ()
  }) : () -> i32
  return
}

// -----

func.func @f() {
  "t.br"()[^left, ^join] : () -> ()
^left:
  %0 = "t.def"() : () -> i32
  "t.br"()[^join] : () -> ()
^join:
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 does not dominate this use
  "t.use"(%0) : (i32) -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 is defined in a region that is not around this use
  "t.use"(%0) : (i32) -> ()
  "t.region"() ({
    %0 = "t.def"() : () -> i32
  }) : () -> ()
  return
}

// -----

%0 = "t.def"() : () -> i32
"builtin.module"() ({
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 is defined outside the isolated region
  "t.use"(%0) : (i32) -> ()
}) : () -> ()

// -----

func.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has successors, so it must be the last operation in its block
  "t.br"()[^next] : () -> ()
  "t.op"() : () -> ()
^next:
  return
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has a region whose entry block has predecessors
"t.region"() ({
^entry:
  "t.br"()[^entry] : () -> ()
}) : () -> ()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has an empty block, which needs a terminator
func.func @f() {
  "t.br"()[^next] : () -> ()
^next:
}

// -----

func.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} ends a block, but is not a terminator
  %0 = arith.constant 1 : i32
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must be the last operation in the parent block
  return
  return
}

// -----

func.func private @f()
// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} redefines the symbol "f"
"t.symbol"() {sym_name = "f"} : () -> ()

// -----

func.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} is a symbol, so its parent must be a symbol table
  func.func private @g()
  return
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 'sym_visibility' to be
module @m attributes {sym_visibility = "secret"} {}
