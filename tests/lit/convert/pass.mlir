// RUN: cd %S
// DEFINE: %{rules} = patterns=Inputs/lower.pdll legal=low illegal=high

// The pass does what the command does. A rule may hold commas.
// RUN: pdlvm convert %s -p Inputs/lower.pdll --legal low --illegal high --mode=full \
// RUN:   --type i64=i32 --type 'tuple<i1,i2>=i1,i2' --type none= -o %t.mlir
// RUN: pdlvm opt %s --pass-pipeline='builtin.module(convert{%{rules} mode=full \
// RUN:   type=i64=i32 type=none=,tuple<i1,i2>=i1,i2})' --dump-pass-pipeline 2> %t.pipeline \
// RUN:   | diff - %t.mlir
// RUN: pdlvm opt %s --pass-pipeline="$(cat %t.pipeline)" | diff - %t.mlir
// RUN: FileCheck %s < %t.mlir
// CHECK: @a(%arg0: i32, %arg1: i1, %arg2: i2) -> i32
// CHECK-NEXT: "low.neg"(%arg0) : (i32) -> i32

// In two stages, the casts between them cancel.
// RUN: pdlvm opt %s --pass-pipeline='builtin.module(convert{type=i64=i32}, \
// RUN:   convert{%{rules} type="i64=i32" type="tuple<i1, i2>=i1, i2" type=none=}, reconcile-casts)' \
// RUN:   | diff - %t.mlir

// On functions, the trace comes in their order at any number of threads.
// DEFINE: %{nested} = pdlvm opt %s \
// DEFINE:   --pass-pipeline='builtin.module(func.func(convert{%{rules} type=i64=i32 trace}))'
// RUN: %{nested} --threads 1 > %t.one 2>&1
// RUN: %{nested} --threads 4 2>&1 | diff - %t.one
// RUN: FileCheck %s --check-prefix=TRACE < %t.one
// TRACE-COUNT-3: pattern 'HighToMiddle'
// TRACE: @c(%arg0: i32) -> i32

// RUN: pdlvm opt %s --pass-pipeline='builtin.module(convert{%{rules} legal=func mode=analysis})' \
// RUN:   2>&1 | FileCheck %s --check-prefix=ANALYSIS
// ANALYSIS-COUNT-3: 'high.neg' can be legalized
// ANALYSIS: "high.neg"

// RUN: pdlvm opt %s --pass-pipeline='builtin.module(convert{patterns=Inputs/lower.pdll \
// RUN:   unknown=illegal recursively-legal=func folding=never})' | FileCheck %s --check-prefix=KEPT
// KEPT-COUNT-3: "high.neg"

// RUN: exits 1 pdlvm opt %s --pass-pipeline='builtin.module(convert{type=i64})' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=USAGE
// USAGE: error: pass 'convert': expected FROM=TO[,TO...], not 'i64'

func.func @a(%x: i64, %t: tuple<i1, i2>, %n: none) -> i64 {
  %0 = "high.neg"(%x) : (i64) -> i64
  return %0 : i64
}
func.func @b(%x: i1) -> i1 {
  %0 = "high.neg"(%x) : (i1) -> i1
  return %0 : i1
}
func.func @c(%x: i64) -> i64 {
  %0 = "high.neg"(%x) : (i64) -> i64
  return %0 : i64
}
