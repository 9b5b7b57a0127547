// RUN: pdlvm convert %s --type 'complex<f32>=f32,f32,i64=i32,none=,i128=i8,i8' \
// RUN:   | mlir-opt --allow-unregistered-dialect | FileCheck %s --implicit-check-not=_cast

// CHECK-LABEL: @for
// CHECK-NEXT: %0:3 = scf.for unsigned %arg3 = %arg0 to %arg0 step %arg0
// CHECK-SAME: iter_args(%arg4 = %arg1, %arg5 = %arg2, %arg6 = %arg0) -> (f32, f32, i32) : i32 {
// CHECK-NEXT: scf.yield %arg4, %arg5, %arg3
// CHECK-NEXT: } {t.kept}
// CHECK-NEXT: return %0#2, %0#0, %0#1
func.func @for(%n: i64, %z: complex<f32>, %none: none) -> (i64, complex<f32>) {
  %0:3 = scf.for unsigned %i = %n to %n step %n iter_args(%a = %z, %b = %none, %c = %n)
      -> (complex<f32>, none, i64) : i64 {
    scf.yield %a, %b, %i : complex<f32>, none, i64
  } {t.kept}
  return %0#2, %0#0 : i64, complex<f32>
}

// A loop cannot count in a type that splits.
// CHECK-LABEL: @wide_counter
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0, %arg1 : i8, i8 to i128
// CHECK-NEXT: scf.for %arg2 = %0 to %0 step %0 iter_args(%arg3 = %arg0, %arg4 = %arg1)
// CHECK-NEXT: %2:2 = builtin.unrealized_conversion_cast %arg2 : i128 to i8, i8
// CHECK-NEXT: scf.yield %2#0, %2#1
func.func @wide_counter(%n: i128) -> i128 {
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %n) -> i128 : i128 {
    scf.yield %i : i128
  }
  return %0 : i128
}

// CHECK-LABEL: @if
// CHECK-NEXT: %0:2 = scf.if %arg0 -> (f32, f32) {
// CHECK-NEXT: scf.yield %arg1, %arg2
// CHECK: scf.yield %arg3, %arg4
// CHECK: scf.if %arg0 {
func.func @if(%c: i1, %a: complex<f32>, %b: complex<f32>, %none: none) -> (complex<f32>, none) {
  %0 = scf.if %c -> complex<f32> {
    scf.yield %a : complex<f32>
  } else {
    scf.yield %b : complex<f32>
  }
  %1 = scf.if %c -> none {
    scf.yield %none : none
  } else {
    scf.yield %none : none
  }
  return %0, %1 : complex<f32>, none
}

// CHECK-LABEL: @while
// CHECK-NEXT: %0:3 = scf.while (%arg4 = %arg1, %arg5 = %arg2) : (f32, f32) -> (i32, f32, f32)
// CHECK-NEXT: scf.condition(%arg0) %arg3, %arg4, %arg5
// CHECK: ^bb0(%arg4: i32, %arg5: f32, %arg6: f32)
// CHECK-NEXT: scf.yield %arg5, %arg6
// CHECK: return %0#1, %0#2
func.func @while(%c: i1, %z: complex<f32>, %n: i64) -> complex<f32> {
  %0:2 = scf.while (%a = %z) : (complex<f32>) -> (i64, complex<f32>) {
    scf.condition(%c) %n, %a : i64, complex<f32>
  } do {
  ^body(%m: i64, %b: complex<f32>):
    scf.yield %b : complex<f32>
  }
  return %0#1 : complex<f32>
}

// CHECK-LABEL: @execute_region
// CHECK-NEXT: %0:2 = scf.execute_region -> (f32, f32)
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg1 : f32, f32)
// CHECK: scf.yield %1, %2
func.func @execute_region(%z: complex<f32>) -> complex<f32> {
  %0 = scf.execute_region -> complex<f32> {
    cf.br ^exit(%z : complex<f32>)
  ^exit(%a: complex<f32>):
    scf.yield %a : complex<f32>
  }
  return %0 : complex<f32>
}

// CHECK-LABEL: @index_switch
// CHECK-NEXT: %0:2 = scf.index_switch %arg0 -> f32, f32
// CHECK: scf.yield %arg1, %arg2
func.func @index_switch(%i: index, %z: complex<f32>) -> complex<f32> {
  %0 = "scf.index_switch"(%i) <{cases = array<i64>}> ({
    scf.yield %z : complex<f32>
  }) : (index) -> complex<f32>
  return %0 : complex<f32>
}
