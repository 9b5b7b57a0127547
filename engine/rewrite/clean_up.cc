#include "pdlvm/engine/rewrite/clean_up.h"

#include "pdlvm/engine/rewrite/reachability.h"

namespace pdlvm {

void IrCleanUp::beginWalk(ir::Operation* scope, bool isFirstIteration) {
  isFirstIteration_ = isFirstIteration;
  branchingRegions_.clear();
  constants_.emplace(*scope, rewriter_);
  visit(scope);
}

void IrCleanUp::endWalk() {
  constants_.reset();
  rewriter_.releaseErased();
}

// Inner regions first, since erasing a block frees the regions in it.
Result<bool> IrCleanUp::eraseUnreachableBlocks() {
  bool hasErased = false;
  for (; !branchingRegions_.empty(); branchingRegions_.pop_back()) {
    const std::vector<ir::Block*> blocks = findUnreachableBlocks(*branchingRegions_.back());
    if (blocks.empty()) continue;
    hasErased = true;
    rewriter_.eraseBlocks(blocks);
    PDLVM_TRY(finishChange());
  }
  return hasErased;
}

Status IrCleanUp::erase(ir::Operation* op) {
  rewriter_.eraseOp(op);
  return finishChange();
}

Result<bool> IrCleanUp::fold(ir::Operation* op) {
  if (op->hasTrait(ir::Trait::kConstantLike) || !ir::fold(*op, folded_)) return false;
  if (folded_.empty()) {
    rewriter_.getListener()->notifyOperationModified(op);
  } else {
    rewriter_.setInsertionPoint(op);
    const bool isReplaceable = ir::materialize(rewriter_, *op, folded_, replacements_);
    rewriter_.clearInsertionPoint();
    if (!isReplaceable) return false;
    rewriter_.replaceOp(op, replacements_);
  }
  PDLVM_TRY(finishChange());
  return true;
}

Status IrCleanUp::finishChange() {
  rewriter_.releaseErased();
  Status status = rewriter_.takeError();
  if (!status.ok()) status.error().message.insert(0, "the IR is invalid: removing dead code ");
  return status;
}

}  // namespace pdlvm
