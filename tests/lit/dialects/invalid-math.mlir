// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be
  %0 = math.sqrt %a : i32
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} operand #0 must be
  %0 = math.ctpop %x : f32
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'c' to have the same type as 'a'
  %0 = "math.fma"(%x, %x, %y) : (f32, f32, f64) -> f32
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'result' to have the same type as 'operand'
  %0 = "math.exp"(%x) : (f32) -> f64
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'cos' to have the same type as 'operand'
  %0:2 = "math.sincos"(%x) : (f32) -> (f32, f64)
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires 'result' to have the type i1 in the shape of 'operand'
  %0 = "math.isnan"(%v) : (vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires its operands and results to have one shape
  %0 = math.fpowi %v, %w : vector<4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%a: i32, %x: f32, %y: f64, %v: vector<4xf32>, %w: vector<2xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires its operands and results to have one shape
  %0 = math.fpowi %v, %a : vector<4xf32>, i32
  return
}
