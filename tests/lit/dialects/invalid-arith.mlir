// RUN: exits 1 pdlvm opt --split-input-file %s 2> %t
// RUN: FileCheck %s --implicit-check-not=error: < %t
// RUN: bash %S/Inputs/same-error-lines.sh %s %t

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} cannot make an integer that is signed or unsigned
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expects an integer, a float or elements as its value
  %0 = arith.constant "text" : i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} can only fill a scalable vector with one value
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected an attribute with a type
  %0 = arith.constant [1]
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} cannot cast 'i64' to 'i32': the result must be wider
  %0 = arith.extsi %b : i64 to i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the result must be narrower
  %0 = arith.truncf %x : f32 to f32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the width must stay the same
  %0 = arith.bitcast %b : i64 to f32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} exactly one side must be an index
  %0 = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the shape must stay the same
  %0 = arith.extui %v : vector<4xi32> to tensor<4xi64>
  return
}

// -----

func.func @f(%t: tensor<?xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} the shape must stay the same
  %0 = arith.extui %t : tensor<?xi32> to tensor<4xi64>
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} requires its operands and results to have one shape
  %0:2 = arith.addui_extended %v, %v : vector<4xi32>, i1
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected one of eq, ne, slt
  %0 = arith.cmpi less, %a, %a : i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected any of none, nsw, nuw, but got "wrap"
  %0 = arith.addi %a, %a overflow<wrap> : i32
  return
}

// -----

func.func @f(%a: i32, %b: i64, %x: f32, %v: vector<4xi32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} error:{{.*}} expected ','
  %0 = arith.addi %a %a : i32
  return
}
