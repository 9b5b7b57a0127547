// A call inside a recursively legal operation follows its callee.
// RUN: pdlvm convert %s --type i64=i32 --recursively-legal func.func --illegal high --mode=full \
// RUN:   | FileCheck %s
// RUN: pdlvm convert %s --type i64=i32 --recursively-legal scf.execute_region --illegal high \
// RUN:   | FileCheck %s
// RUN: exits 1 pdlvm convert %s --type i64=i32 --recursively-legal scf.if --illegal high

// CHECK: func.func @f(%arg0: i32)
// CHECK: func.call @f(%arg0) : (i32) -> ()
// CHECK: "high.use"(%{{.*}}) : (i64) -> ()
func.func @f(%a: i64) {
  scf.execute_region {
    func.call @f(%a) : (i64) -> ()
    "high.use"(%a) : (i64) -> ()
    scf.yield
  }
  return
}
