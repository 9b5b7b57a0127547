#pragma once

#include <llvm/ADT/DenseMap.h>
#include <mlir/IR/OpDefinition.h>
#include <mlir/IR/SymbolTable.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>

namespace pdlvm {

/// What the greedy driver asks of every operation, and depends on its name alone.
struct OpTraits {
  explicit OpTraits(mlir::OperationName name)
      : isConstant(name.hasTrait<mlir::OpTrait::ConstantLike>()),
        isNeverDead(name.mightHaveTrait<mlir::OpTrait::IsTerminator>() ||
                    name.hasInterface<mlir::SymbolOpInterface>()),
        declaresEffects(name.hasInterface<mlir::MemoryEffectOpInterface>()),
        hasNestedEffects(name.hasTrait<mlir::OpTrait::HasRecursiveMemoryEffects>()) {}

  bool isConstant;
  bool isNeverDead;
  bool declaresEffects;
  bool hasNestedEffects;
};

/// MLIR searches an operation's whole list of traits for each question.
class OpTraitCache {
 public:
  OpTraits of(mlir::Operation* op) {
    return traits_.try_emplace(op->getName(), op->getName()).first->second;
  }

 private:
  llvm::DenseMap<mlir::OperationName, OpTraits> traits_;
};

}  // namespace pdlvm
