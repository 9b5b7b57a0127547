// MLIR's own definitions load, and upstream agrees with what they make of its IR.
// DEFINE: %{dialects} = --dialect mlir/Dialect/Arith/IR/ArithOps.td \
// DEFINE:   --dialect mlir/Dialect/Complex/IR/ComplexOps.td \
// DEFINE:   --dialect mlir/Dialect/Index/IR/IndexOps.td \
// DEFINE:   --dialect mlir/Dialect/MemRef/IR/MemRefOps.td \
// DEFINE:   --dialect mlir/Dialect/Tensor/IR/TensorOps.td \
// DEFINE:   --dialect mlir/Dialect/Linalg/IR/LinalgOps.td \
// DEFINE:   --dialect mlir/Dialect/Linalg/IR/LinalgStructuredOps.td \
// DEFINE:   --dialect mlir/Dialect/Vector/IR/VectorOps.td \
// DEFINE:   --dialect mlir/Dialect/Tosa/IR/TosaOps.td \
// DEFINE:   --dialect mlir/Dialect/LLVMIR/LLVMOps.td
// RUN: mlir-opt %s --mlir-print-op-generic -o %t.generic
// RUN: pdlvm opt %t.generic %{dialects} -o %t.custom
// RUN: FileCheck %s < %t.custom
// RUN: mlir-opt %t.custom --mlir-print-op-generic | diff - %t.generic
// RUN: pdlvm opt %t.custom %{dialects} --generic | mlir-opt --mlir-print-op-generic \
// RUN:   | diff - %t.generic

func.func @f(%i: index, %t: tensor<4xf32>, %v: vector<4xf32>, %n: i32) {
  // CHECK: memref.alloc(%arg0) {alignment = 8 : i64} : memref<?xf32>
  %0 = memref.alloc(%i) {alignment = 8} : memref<?xf32>
  // CHECK: memref.load %{{.*}}[%arg0] : memref<?xf32>
  %1 = memref.load %0[%i] : memref<?xf32>
  // CHECK: tensor.insert %{{.*}} into %arg1[%arg0] : tensor<4xf32>
  %2 = tensor.insert %1 into %t[%i] : tensor<4xf32>
  // CHECK: vector.reduction <add>, %arg2 fastmath<nnan> : vector<4xf32> into f32
  %3 = vector.reduction <add>, %v fastmath<nnan> : vector<4xf32> into f32
  // CHECK: tosa.abs %arg1 : (tensor<4xf32>) -> tensor<4xf32>
  %4 = tosa.abs %t : (tensor<4xf32>) -> tensor<4xf32>
  // CHECK: "linalg.fill"
  %5 = linalg.fill ins(%1 : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  // CHECK: llvm.and %arg3, %arg3 : i32
  %6 = llvm.and %n, %n : i32
  // CHECK: "llvm.add"(%arg3, %arg3) <{overflowFlags = 1 : i32}>
  %7 = llvm.add %n, %n overflow<nsw> : i32
  return
}

func.func @keywords_and_complex_numbers(%i: index, %x: f32) {
  // CHECK: index.cmp eq(%arg0, %arg0)
  %0 = index.cmp eq(%i, %i)
  // CHECK: complex.create %arg1, %arg1 : complex<f32>
  %1 = complex.create %x, %x : complex<f32>
  // CHECK: complex.abs %{{.*}} : complex<f32>
  %2 = complex.abs %1 : complex<f32>
  return
}
