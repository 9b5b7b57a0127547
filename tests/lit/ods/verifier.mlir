// RUN: exits 1 pdlvm opt %s --split-input-file --dialect %S/Inputs/Shop.td 2>&1 | FileCheck %s

func.func @type(%a: f32) {
  // CHECK: :[[@LINE+1]]:{{.*}} operand #0 must be a signless integer
  %0 = shop.add %a, %a : f32
  return
}

// -----

func.func @rule(%a: memref<f32>) {
  // CHECK: :[[@LINE+1]]:{{.*}} requires 'item' to have the element type of 'shelf'
  %0 = "shop.load"(%a) : (memref<f32>) -> i32
  return
}

// -----

func.func @keyword(%a: i32) {
  // CHECK: :[[@LINE+1]]:{{.*}} expected one of small, large, but got "huge"
  %0:2 = shop.pack huge %a : i32 -> <i32>
  return
}

// -----

// CHECK: :[[@LINE+1]]:{{.*}} requires attribute 'price'
"shop.special"() : () -> ()

// -----

// CHECK: :[[@LINE+1]]:{{.*}} expects parent op 'shop.aisle'
shop.end

// -----

// CHECK: :[[@LINE+1]]:{{.*}}shop.special{{.*}}--mlir-print-op-generic
shop.special 3
