// RUN: cd %S
// DEFINE: %{convert} = pdlvm convert modes.mlir -p Inputs/lower.pdll

// A partial conversion leaves what is not illegal.
// RUN: %{convert} --legal low | FileCheck %s --check-prefix=PARTIAL
// RUN: %{convert} --legal low --illegal high --legal high.stuck | FileCheck %s --check-prefix=PARTIAL
// RUN: %{convert} --legal low,func,high.stuck --mode=full | FileCheck %s --check-prefix=PARTIAL
// RUN: %{convert} --legal low,func --unknown=illegal --legal high.stuck \
// RUN:   | FileCheck %s --check-prefix=PARTIAL
// PARTIAL: %0 = "low.neg"(%arg0) : (i64) -> i64
// PARTIAL-NEXT: "high.stuck"(%0)

// RUN: exits 1 %{convert} --legal low --illegal high 2>&1 | FileCheck %s --check-prefix=ILLEGAL
// RUN: exits 1 %{convert} --legal low,func --unknown=illegal 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ILLEGAL
// ILLEGAL: modes.mlir:[[#]]:8: error: failed to legalize operation 'high.stuck' that was explicitly marked illegal
// ILLEGAL: lower.pdll:[[#]]:[[#]]: note: pattern 'Stuck' {{would create|created}} 'lost.stuck', which

// RUN: exits 1 %{convert} --legal low --mode=full 2>&1 | FileCheck %s --check-prefix=FULL
// FULL: error: failed to legalize operation 'func.func'{{$}}
// FULL: note: there is no pattern for it

// RUN: exits 1 %{convert} --illegal builtin 2>&1 | FileCheck %s --check-prefix=MODULE
// RUN: exits 1 %{convert} --illegal builtin.module 2>&1 | FileCheck %s --check-prefix=MODULE
// MODULE: error: failed to legalize operation 'builtin.module'

// RUN: %{convert} --illegal high --unknown=legal | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: "lost.neg"
// UNKNOWN-NEXT: "lost.stuck"

// RUN: %{convert} --legal low --illegal high --recursively-legal func.func \
// RUN:   | FileCheck %s --check-prefix=RECURSIVE
// RUN: %{convert} --legal low --mode=full --recursively-legal func \
// RUN:   | FileCheck %s --check-prefix=RECURSIVE
// RUN: %{convert} --legal low --mode=full --recursively-legal builtin \
// RUN:   | FileCheck %s --check-prefix=RECURSIVE
// RECURSIVE: "high.neg"

// RUN: %{convert} --legal low,func --mode=analysis -o %t
// RUN: FileCheck %s --input-file %t --check-prefix=ANALYSIS --match-full-lines
// RUN: count 2 < %t
// RUN: %{convert} --recursively-legal func --mode=analysis | count 0
func.func @f(%x: i64) -> i64 {
  // ANALYSIS: modes.mlir:[[#@LINE+1]]:8: 'high.neg' can be legalized
  %0 = "high.neg"(%x) : (i64) -> i64
  // ANALYSIS: modes.mlir:[[#@LINE+1]]:8: 'high.stuck' cannot be legalized
  %1 = "high.stuck"(%0) : (i64) -> i64
  return %1 : i64
}
