// DEFINE: %{convert} = pdlvm convert --split-input-file --type i64=i32 --legal low
// RUN: %{convert} %s -p %S/Inputs/lower.pdll --generic --debuginfo --threads 2 --timing -o %t.mlir \
// RUN:   2>&1 | FileCheck %s --check-prefix=TIMING
// RUN: FileCheck %s < %t.mlir
// TIMING: load
// TIMING: rewrite

// A compiled file imports the hooks of a conversion, and gives the same IR.
// RUN: pdlvm compile %S/Inputs/lower.pdll -o %t.pdlbc
// RUN: %{convert} %s -p %t.pdlbc --generic --debuginfo | diff - %t.mlir

// CHECK: "func.func"() <{function_type = (i32) -> ()
func.func private @first(i64)

// -----

// CHECK: "low.neg"(%{{.*}}) : (i32) -> i32 loc(
func.func @second(%x: i64) {
  %0 = "high.neg"(%x) : (i64) -> i64
  return
}
