// DEFINE: %{convert} = pdlvm convert %s -p %S/Inputs/lower.pdll --legal low
// RUN: %{convert} | FileCheck %s --check-prefix=BEFORE
// RUN: %{convert} --folding=before | FileCheck %s --check-prefix=BEFORE
// RUN: %{convert} --folding=after | FileCheck %s --check-prefix=AFTER
// RUN: %{convert} --folding=never | FileCheck %s --check-prefix=NEVER

// BEFORE: return %arg0, %arg0
// AFTER: %[[SUB:.*]] = "low.sub"
// AFTER-NEXT: return %[[SUB]], %arg0
// NEVER: %[[SUB:.*]] = "low.sub"
// NEVER-NEXT: %[[ADD:.*]] = arith.addi
// NEVER-NEXT: return %[[SUB]], %[[ADD]]
func.func @f(%x: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %has_pattern = arith.subi %x, %zero : i32
  %has_none = arith.addi %x, %zero : i32
  return %has_pattern, %has_none : i32, i32
}
