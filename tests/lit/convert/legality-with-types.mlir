// DEFINE: %{convert} = pdlvm convert %s -p %S/Inputs/lower.pdll --type i64=i32

// Being named legal spares no signature.
// RUN: %{convert} --legal low | FileCheck %s --implicit-check-not=i64
// RUN: %{convert} --legal low,func,scf | FileCheck %s --implicit-check-not=i64
// RUN: %{convert} --legal low,func.func,scf.yield --mode=full | FileCheck %s --implicit-check-not=i64
// RUN: %{convert} --illegal scf --legal low,scf.execute_region,scf.yield \
// RUN:   | FileCheck %s --implicit-check-not=i64
// CHECK: @f(%arg0: i32) -> i32
// CHECK: "low.neg"(%arg0) : (i32) -> i32
// CHECK: @g(%arg0: i1) -> i1
// CHECK: "low.neg"(%arg0) : (i1) -> i1

// RUN: exits 1 %{convert} --illegal scf 2>&1 | FileCheck %s --check-prefix=ILLEGAL
// RUN: exits 1 %{convert} --legal scf --illegal scf.execute_region 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ILLEGAL
// ILLEGAL: error: failed to legalize operation 'scf.execute_region' that was explicitly marked illegal
// ILLEGAL: note: pattern 'scf.execute_region signature' created 'scf.execute_region', which could not be legalized

// Inside what is recursively legal, only what passes values on follows the new types.
// RUN: %{convert} --legal low --recursively-legal func | FileCheck %s --check-prefix=RECURSIVE
// RUN: %{convert} --legal low --recursively-legal func.func | FileCheck %s --check-prefix=RECURSIVE
// RECURSIVE: @f(%arg0: i32) -> i32
// RECURSIVE: scf.execute_region -> i32
// RECURSIVE: "high.neg"
// RECURSIVE: @g
// RECURSIVE: "high.neg"

func.func @f(%x: i64) -> i64 {
  %0 = scf.execute_region -> i64 {
    %1 = "high.neg"(%x) : (i64) -> i64
    scf.yield %1 : i64
  }
  return %0 : i64
}

func.func @g(%x: i1) -> i1 {
  %0 = "high.neg"(%x) : (i1) -> i1
  return %0 : i1
}
