// A dialect's ops parse and print in their assembly formats, and mean what the generic form says.
// RUN: pdlvm opt %s --dialect %S/Inputs/Shop.td | FileCheck %s
// RUN: pdlvm opt %s --dialect Shop.td -I %S/Inputs --generic -o %t
// RUN: FileCheck %s --check-prefix=GENERIC < %t
// RUN: pdlvm opt %t --dialect %S/Inputs/Shop.td | FileCheck %s

func.func @all(%a: i32, %i: index, %f: f32) {
  // CHECK: shop.add %arg0, %arg0 : i32
  // GENERIC: "shop.add"(%arg0, %arg0) : (i32, i32) -> i32
  %0 = shop.add %a, %a : i32

  // CHECK: shop.compare more %arg0, %0 : i32
  // GENERIC: <{order = 1 : i64}> : (i32, i32) -> i1
  %1 = shop.compare more %a, %0 : i32

  // CHECK: shop.pack large %arg0 : i32 -> <i32>
  // GENERIC: <{care = #shop.care<none>, size = #shop<size large>}> : (i32) -> (!shop.box<i32>, !shop.ticket)
  %2:2 = shop.pack large %a : i32 -> <i32>

  // CHECK: shop.pack small %arg0 care<dry|cold> gift : i32 -> <i32>
  // GENERIC: <{care = #shop.care<dry{{ ?}}|{{ ?}}cold>, gift, size = #shop<size small>}>
  %3:2 = shop.pack small %a care<cold|dry> gift : i32 -> !shop.box<i32>

  // A default that needs C++, or that belongs to an optional attribute, is not stored.
  // CHECK: shop.label "x" [5.000000e-01] [true, false]{{$}}
  // GENERIC: <{copies = 1 : i32, font = "mono", margins = array<f32: 5.000000e-01>, origin = array<i64: 3, 4>, scale = 2.000000e+00 : f64, sides = array<i1: true, false>, text = "x"}>
  shop.label "x" [0.5] [true, false]

  // CHECK: shop.label "" [] [] {copies = 2 : i32}
  shop.label "" [] [] {copies = 2 : i32}

  // CHECK: shop.split[%arg1, %arg1] by %arg2[]
  // GENERIC: operandSegmentSizes = array<i32: 2, 1, 0>
  shop.split [%i, %i] by %f []

  // CHECK: shop.aisle {
  // CHECK-NEXT: }
  // GENERIC: "shop.end"()
  shop.aisle {}

  // Its format needs C++.
  // CHECK: "shop.special"() <{price = 3 : i32}>
  "shop.special"() {price = 3 : i32} : () -> ()
  return
}

// The format has one type for three.
// CHECK: "shop.add"(%arg0, %arg1) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
func.func @inexpressible(%a: tensor<?xi32>, %b: tensor<4xi32>) {
  %0 = "shop.add"(%a, %b) : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  return
}
