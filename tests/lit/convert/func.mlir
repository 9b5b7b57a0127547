// One type splits in two, one changes, and one goes.
// RUN: pdlvm convert %s --type 'complex<f32>=f32,f32' --type i64=i32 --type none= \
// RUN:   | mlir-opt --allow-unregistered-dialect | FileCheck %s

// The attributes of an argument or a result go to its first part.
// CHECK: @declared(f32 {t.a}, f32, i32 {t.c}, i1) -> (f32 {t.d}, f32, i32 {t.e})
func.func private @declared(complex<f32> {t.a}, none {t.b}, i64 {t.c}, i1)
    -> (complex<f32> {t.d}, i64 {t.e})

// CHECK: @loses_its_attributes(i1){{$}}
func.func private @loses_its_attributes(none {t.a}, i1) -> (none {t.b})

// There are as many results as before, but they do not pair up.
// CHECK-LABEL: @recursive(%arg0: f32, %arg1: f32, %arg2: i32) -> (f32, f32)
// CHECK-NEXT: %0:2 = call @recursive(%arg0, %arg1, %arg2)
// CHECK-SAME: {arg_attrs = [{}, {}, {t.a}], no_inline, t.kept}
// CHECK-NEXT: return {t.kept} %0#0, %0#1 : f32, f32
func.func @recursive(%z: complex<f32>, %n: i64) -> (none, complex<f32>) {
  %0:2 = call @recursive(%z, %n) {arg_attrs = [{}, {t.a}], no_inline, t.kept}
      : (complex<f32>, i64) -> (none, complex<f32>)
  return {t.kept} %0#0, %0#1 : none, complex<f32>
}

// CHECK-LABEL: @indirect(%arg0: f32, %arg1: f32, %arg2: i32) -> ((f32, f32, i32) -> (f32, f32), f32, f32)
// CHECK-NEXT: %f = constant @recursive : (f32, f32, i32) -> (f32, f32)
// CHECK-NEXT: %0:2 = call_indirect %f(%arg0, %arg1, %arg2)
// CHECK-NEXT: return %f, %0#0, %0#1
func.func @indirect(%z: complex<f32>, %n: i64)
    -> ((complex<f32>, i64) -> (none, complex<f32>), complex<f32>) {
  %f = constant @recursive : (complex<f32>, i64) -> (none, complex<f32>)
  %0:2 = call_indirect %f(%z, %n) : (complex<f32>, i64) -> (none, complex<f32>)
  return %f, %0#1 : (complex<f32>, i64) -> (none, complex<f32>), complex<f32>
}

// CHECK-LABEL: @bridged(%arg0: f32, %arg1: f32) -> (i32, f32, f32)
// CHECK-DAG: %[[Z:.*]] = builtin.unrealized_conversion_cast %arg0, %arg1 : f32, f32 to complex<f32>
// CHECK-DAG: %[[NONE:.*]] = builtin.unrealized_conversion_cast to none
// CHECK: %[[OLD:.*]]:2 = "t.op"(%[[Z]], %[[NONE]])
// CHECK-DAG: %[[N:.*]] = builtin.unrealized_conversion_cast %[[OLD]]#0 : i64 to i32
// CHECK-DAG: %[[W:.*]]:2 = builtin.unrealized_conversion_cast %[[OLD]]#1 : complex<f32> to f32, f32
// CHECK: return %[[N]], %[[W]]#0, %[[W]]#1
func.func @bridged(%z: complex<f32>, %none: none) -> (i64, complex<f32>) {
  %0:2 = "t.op"(%z, %none) : (complex<f32>, none) -> (i64, complex<f32>)
  return %0#0, %0#1 : i64, complex<f32>
}
