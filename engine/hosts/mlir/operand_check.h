#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/Allocator.h>
#include <mlir/IR/Builders.h>

#include <string>

#include "pdlvm/support/result.h"

namespace pdlvm {

/// Checks the operands of an operation to be against what its definition declares, since the
/// inference of its result types takes that for granted. It remembers what has passed, so it serves
/// one thread and one context.
class OperandCheck {
 public:
  /// An error's message continues the words "creates 'x', ". Otherwise this gives the name of a
  /// required attribute that is missing, which hides the operands' faults, or else the empty
  /// string. The operation would go to the insertion point of `builder`.
  Result<std::string> run(const mlir::OperationState& state, const mlir::OpBuilder& builder);

 private:
  /// An operation's name, its operands' types and groups, and its attributes' names.
  llvm::DenseSet<llvm::ArrayRef<const void*>> passed_;
  llvm::BumpPtrAllocator storage_;
};

/// Whether there are fewer operands than the traits of the operation ask for. Its folder may read
/// those unchecked.
bool lacksOperands(mlir::OperationName name, size_t count);

}  // namespace pdlvm
