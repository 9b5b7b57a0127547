// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} can only have attributes with a dialect prefix, unlike "plain"
module attributes {plain} {}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected at least one result
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has no body, so it cannot be public
func.func @f()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected non-empty function body
func.func @f() {}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} can only have attributes with a dialect prefix in 'arg_attrs'
func.func private @f(i32 {plain})

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects 0 dictionaries in 'res_attrs', but has 1
func.func private @f(i32) attributes {res_attrs = [{}]}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} 'sym_name' belongs in the signature
func.func private @f() attributes {sym_name = "g"}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects the arguments of its entry block to match its signature
func.func @f(i32) {
^entry(%0: i64):
  return
}

// -----

func.func @f() -> i32 {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 0 operand(s), but the enclosing function's type has 1
  return
}

// -----

func.func @f(%a: i64) -> i32 {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 has type 'i64', but the enclosing function's type has 'i32'
  return %a : i64
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} refers to @missing, which is not a function here
  call @missing() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 1 operand(s), but the called function's type has 4
  call @f(%a) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} has 1 result(s), but the called function's type has 0
  %0 = call @f() : () -> i32
  return
}

// -----

func.func @f() {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} must have the function's type, '() -> ()'
  %0 = constant @f : () -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} cannot tell the type of 'results' from that of 'callee'
  call_indirect %a() : i32
  return
}
