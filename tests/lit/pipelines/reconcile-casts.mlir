// RUN: pdlvm opt %s --pass-pipeline='builtin.module(reconcile-casts)' -o %t.ours
// RUN: FileCheck %s < %t.ours
// RUN: mlir-opt %s --reconcile-unrealized-casts -o %t.expected
// RUN: mlir-opt %t.ours | diff %t.expected -

// CHECK-LABEL: func.func @f
// CHECK-NEXT:    %[[KEPT:.*]] = builtin.unrealized_conversion_cast %arg0 : i32 to f32
// CHECK-NEXT:    return %arg0, %[[KEPT]]
func.func @f(%a: i32) -> (i32, f32) {
  %0:2 = builtin.unrealized_conversion_cast %a : i32 to i16, i16
  %1 = builtin.unrealized_conversion_cast %0#0, %0#1 : i16, i16 to i32
  %unused = builtin.unrealized_conversion_cast %a : i32 to i64
  %2 = builtin.unrealized_conversion_cast %a : i32 to f32
  return %1, %2 : i32, f32
}
