// RUN: pdlvm convert %s --type 'complex<f32>=f32,f32' --type i64=i32 --type none= --type i1=i8 \
// RUN:   | mlir-opt --allow-unregistered-dialect | FileCheck %s --implicit-check-not=_cast

// A condition keeps its type.
// CHECK-LABEL: @one_block_twice
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i8 to i1
// CHECK-NEXT: cf.cond_br %0 weights([1, 2]), ^bb1(%arg1, %arg2, %arg0 : f32, f32, i8),
// CHECK-SAME: ^bb1(%arg3, %arg4, %arg0 : f32, f32, i8) {t.kept}
// CHECK-NEXT: ^bb1(%1: f32, %2: f32, %3: i8)
// CHECK-NEXT: return %1, %2
func.func @one_block_twice(%c: i1, %a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  cf.cond_br %c weights([1, 2]), ^exit(%a, %c : complex<f32>, i1), ^exit(%b, %c : complex<f32>, i1)
      {t.kept}
^exit(%z: complex<f32>, %unused: i1):
  return %z : complex<f32>
}

// CHECK-LABEL: @loop
// CHECK-NEXT: cf.br ^bb1(%arg0, %arg1, %arg2, %arg3 : f32, f32, f32, f32)
// CHECK-NEXT: ^bb1(%0: f32, %1: f32, %2: f32, %3: f32)
// CHECK-NEXT: cf.br ^bb1(%2, %3, %0, %1 : f32, f32, f32, f32)
func.func @loop(%a: complex<f32>, %b: complex<f32>) {
  cf.br ^loop(%a, %b : complex<f32>, complex<f32>)
^loop(%x: complex<f32>, %y: complex<f32>):
  cf.br ^loop(%y, %x : complex<f32>, complex<f32>)
}

// So does a flag, since the case values have its type.
// CHECK-LABEL: @switch
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i32 to i64
// CHECK-NEXT: cf.switch %0 : i64, [
// CHECK-NEXT: default: ^bb1(%arg1, %arg2 : f32, f32),
// CHECK-NEXT: 1: ^bb2,
// CHECK-NEXT: 2: ^bb1(%arg1, %arg2 : f32, f32),
// CHECK-NEXT: 3: ^bb3(%arg0 : i32)
func.func @switch(%n: i64, %z: complex<f32>, %none: none) {
  cf.switch %n : i64, [
    default: ^split(%z : complex<f32>),
    1: ^dropped(%none : none),
    2: ^split(%z : complex<f32>),
    3: ^changed(%none, %n : none, i64)
  ]
^split(%0: complex<f32>):
  return
^dropped(%1: none):
  return
^changed(%2: none, %3: i64):
  return
}

// What leaves an unreachable block must suit what it leads to.
// CHECK-LABEL: @unreachable
// CHECK: cf.br ^bb2(%arg0, %arg1 : f32, f32)
// CHECK: cf.br ^bb2(%arg0, %arg1 : f32, f32)
// CHECK: return %0, %1 : f32, f32
// CHECK: return %arg0, %arg1 : f32, f32
func.func @unreachable(%z: complex<f32>) -> complex<f32> {
  cf.br ^exit(%z : complex<f32>)
^branches:
  cf.br ^exit(%z : complex<f32>)
^exit(%result: complex<f32>):
  return %result : complex<f32>
^returns:
  return %z : complex<f32>
}

// No pattern knows what this branch passes, so its successor stays.
// CHECK-LABEL: @unknown_branch
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : i32 to i64
// CHECK-NEXT: "t.br"(%0)[^bb1]
// CHECK-NEXT: ^bb1(%1: i64)
func.func @unknown_branch(%n: i64) {
  "t.br"(%n)[^exit] : (i64) -> ()
^exit(%0: i64):
  return
}
