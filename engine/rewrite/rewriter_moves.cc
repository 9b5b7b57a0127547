// The members of Rewriter that move operations and blocks.
#include <fmt/core.h>

#include "pdlvm/engine/rewrite/rewriter.h"

namespace pdlvm {
namespace {

bool holds(const ir::Block* block, const ir::Operation* op) {
  while (op != nullptr && op->getBlock() != block) op = op->getParentOp();
  return op != nullptr;
}

}  // namespace

bool Rewriter::checkPlace(ir::InsertPoint where) {
  const bool exists = where.isSet() && !where.block->isRetired() &&
                      (where.before == nullptr || where.before->getBlock() == where.block);
  if (!exists) fail("moves operations to a place that is in no block");
  return exists;
}

bool Rewriter::checkPlace(ir::BlockInsertPoint where) {
  const bool exists =
      where.isSet() && (where.before == nullptr || where.before->getParent() == where.region);
  if (!exists) fail("moves a block to a place that is in no region");
  return exists;
}

void Rewriter::moveOp(ir::Operation* op, ir::InsertPoint where) {
  const ir::InsertPoint previous{op->getBlock(), op->getNextNode()};
  previous.block->remove(op);
  where.block->insertBefore(where.before, op);
  if (getInsertionPoint() == op) setInsertionPoint(op);
  if (listener_ != nullptr) listener_->notifyOperationInserted(op, previous);
}

void Rewriter::moveOps(ir::Operation* first, ir::InsertPoint where) {
  for (ir::Operation& op : ir::LinkedRange<ir::Operation, &ir::Operation::getNextNode>(first)) {
    moveOp(&op, where);
  }
}

void Rewriter::moveOpBefore(ir::Operation* op, ir::InsertPoint where) {
  if (!checkNotErased(op) || !checkPlace(where) || where.before == op) return;
  if (op->getBlock() == nullptr) {
    fail(fmt::format("moves '{}', which is in no block", op->getName().str()));
  } else if (op->getNumRegions() != 0 && op->isAncestor(where.block->getParentOp())) {
    fail(fmt::format("moves '{}' into itself", op->getName().str()));
  } else {
    moveOp(op, where);
  }
}

void Rewriter::moveBlockBefore(ir::Block* block, ir::BlockInsertPoint where) {
  if (!checkPlace(where) || where.before == block) return;
  const ir::BlockInsertPoint previous{block->getParent(), block->getNextNode()};
  if (!previous.isSet() || holds(block, where.region->getParentOp())) {
    fail(previous.isSet() ? "moves a block into itself" : "moves a block that is in no region");
    return;
  }
  previous.region->remove(block);
  where.region->insertBefore(where.before, block);
  if (listener_ != nullptr) listener_->notifyBlockInserted(block, previous);
}

ir::Block* Rewriter::splitBlock(ir::Block* block, ir::Operation* before) {
  const ir::BlockInsertPoint after{block->getParent(), block->getNextNode()};
  if (!checkPlace({block, before}) || !checkPlace(after)) return nullptr;
  const ir::InsertPoint point = saveInsertionPoint();
  ir::Block* rest = createBlock(after);
  restoreInsertionPoint(point);
  moveOps(before, {rest, nullptr});
  return rest;
}

void Rewriter::inlineBlockBefore(ir::Block* source, ir::InsertPoint where, Values arguments) {
  if (!checkPlace(where)) return;
  if (where.block == source || holds(source, where.block->getParentOp())) {
    fail("inlines a block into itself");
    return;
  }
  if (arguments.size() != source->getNumArguments()) {
    fail(fmt::format("inlines a block that has {} argument(s) with {} value(s)",
                     source->getNumArguments(), arguments.size()));
    return;
  }
  replaceAllUsesWith(source->getArguments(), arguments);
  moveOps(source->getFirstOp(), where);
  if (getInsertionBlock() == source) restoreInsertionPoint(where);
  eraseBlock(source);
}

void Rewriter::inlineRegionBefore(ir::Region& region, ir::BlockInsertPoint where) {
  if (where.region == &region) {
    fail("inlines a region into itself");
    return;
  }
  for (ir::Block& block : region.getBlocks()) moveBlockBefore(&block, where);
}

}  // namespace pdlvm
