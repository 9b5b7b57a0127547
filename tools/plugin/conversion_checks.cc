#include "tools/plugin/conversion_checks.h"

#include <llvm/ADT/SetVector.h>

#include "pdlvm/engine/hosts/mlir/reachability.h"
#include "pdlvm/engine/mlir/diagnostics.h"

namespace pdlvm::plugin {

llvm::SmallVector<mlir::Operation*> listRoots(mlir::Operation* root,
                                              llvm::function_ref<bool(mlir::Operation*)> mustGo) {
  llvm::SmallVector<mlir::Operation*> roots = {root};
  root->walk([&](mlir::Region* region) {
    for (mlir::Block* block : findUnreachableBlocks(*region)) {
      block->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
        if (!mustGo(op)) return mlir::WalkResult::advance();
        roots.push_back(op);
        return mlir::WalkResult::skip();
      });
    }
  });
  return roots;
}

UnknownBranches::Types::Types(mlir::Operation* branch) : passed(branch->getOperandTypes()) {
  for (mlir::Block* block : branch->getSuccessors()) {
    llvm::append_range(taken, block->getArgumentTypes());
  }
}

UnknownBranches::UnknownBranches(mlir::Operation* root) : root_(root) {
  root->walk([&](mlir::Operation* op) {
    if (op->hasSuccessors() && !op->isRegistered()) before_.try_emplace(op, op);
  });
}

mlir::LogicalResult UnknownBranches::check() const {
  if (before_.empty()) return mlir::success();
  const mlir::WalkResult result = root_->walk([&](mlir::Operation* op) -> mlir::WalkResult {
    const auto found = before_.find(op);
    if (found == before_.end()) return mlir::success();
    const Types now(op);
    if (now.passed != found->second.passed || now.taken == found->second.taken) {
      return mlir::success();
    }
    return op->emitOpError(
        "branches to a block whose arguments are converted, but still passes the old types; it "
        "needs a conversion pattern of its own");
  });
  return mlir::failure(result.wasInterrupted());
}

void reportDeadEnds(mlir::Operation* root, const MlirPatternIndex& patterns,
                    const mlir::ConversionTarget& target) {
  llvm::DenseMap<vm::Word, llvm::SmallVector<const vm::LinkedPattern*>> byRoot;
  for (const vm::LinkedPattern* pattern : patterns.getProgram().patterns()) {
    byRoot[pattern->root].push_back(pattern);
  }
  llvm::SetVector<mlir::OperationName> toConvert;
  root->walk([&](mlir::Operation* op) {
    if (!target.isLegal(op)) toConvert.insert(op->getName());
  });
  // It grows by what the patterns would create on the way.
  for (size_t i = 0; i < toConvert.size(); ++i) {
    for (const vm::LinkedPattern* pattern : byRoot.lookup(vm::toWord(toConvert[i]))) {
      for (const vm::Word word : pattern->generatedOps) {
        constexpr auto kIllegal = mlir::ConversionTarget::LegalizationAction::Illegal;
        const auto name = vm::fromWord<mlir::OperationName>(word);
        if (target.getOpAction(name).value_or(kIllegal) != kIllegal) continue;
        toConvert.insert(name);
        if (patterns.hasPatternFor(name)) continue;
        mlir::emitRemark(locate(*root->getContext(), patterns.getPosition(pattern->index)))
            << "pattern " << patterns.describe(pattern->index) << " would create '" << name
            << "', which nothing can make legal";
        break;
      }
    }
  }
}

}  // namespace pdlvm::plugin
