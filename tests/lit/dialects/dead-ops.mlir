// Which unused operations the greedy driver erases. MLIR's `--cse` erases dead ones too.
// RUN: echo 'pdl.pattern : benefit(1) { %%op = operation "t.none" rewrite %%op { erase %%op } }' > %t.mlir
// RUN: pdlvm apply %s -p %t.mlir | FileCheck %s
// RUN: mlir-opt --allow-unregistered-dialect --cse --cse %s | FileCheck %s

// CHECK-LABEL: @erased
// CHECK-NEXT: return
func.func @erased(%c: i1, %i: index, %x: f32) {
  %0 = math.sqrt %x : f32
  %1:2 = math.sincos %0 : f32
  %2 = scf.for %k = %i to %i step %i iter_args(%y = %x) -> f32 {
    %z = scf.if %c -> f32 {
      %e = math.exp %y : f32
      scf.yield %e : f32
    } else {
      scf.yield %y : f32
    }
    scf.yield %z : f32
  }
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  scf.execute_region {
    cf.cond_br %c, ^next, ^next
  ^next:
    scf.yield
  }
  return
}

// CHECK-LABEL: @kept
func.func @kept(%c: i1, %i: index) {
  // CHECK-NEXT: cf.assert
  cf.assert %c, "outside"
  // CHECK-NEXT: scf.for
  // CHECK-NEXT: scf.if
  // CHECK: cf.assert
  scf.for %k = %i to %i step %i {
    scf.if %c {
    } else {
      cf.assert %c, "inside"
    }
  }
  // CHECK: scf.while
  // CHECK: func.call
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    func.call @kept(%c, %i) : (i1, index) -> ()
    scf.yield
  }
  // CHECK: scf.execute_region
  // CHECK-NEXT: "t.unknown"
  scf.execute_region {
    "t.unknown"() : () -> ()
    scf.yield
  }
  return
}
