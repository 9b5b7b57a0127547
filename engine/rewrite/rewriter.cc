#include "pdlvm/engine/rewrite/rewriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "pdlvm/ir/analysis/block_walk.h"

namespace pdlvm {
namespace {

/// The blocks of `region`, each after those that it leads to, so that users go before definitions.
std::vector<ir::Block*> blocksInPostOrder(const ir::Region& region) {
  std::vector<ir::Block*> order;
  ir::BlockWalker walker;
  for (ir::Block& start : region.getBlocks()) {
    walker.walkFrom(&start, [](ir::Block*) {}, [&](ir::Block* block) { order.push_back(block); });
  }
  return order;
}

bool isUnused(const ir::Block* block) {
  return block->hasNoPredecessors() &&
         std::ranges::all_of(block->getArguments(), &ir::Value::useEmpty);
}

}  // namespace

void Rewriter::fail(std::string message) {
  if (error_.ok()) error_ = Diagnostic(std::move(message));
}

bool Rewriter::checkNotErased(const ir::Operation* op) {
  if (op->isRetired()) fail(fmt::format("uses '{}' after erasing it", op->getName().str()));
  return !op->isRetired();
}

bool Rewriter::checkCount(const ir::Operation* op, size_t numReplacements) {
  if (numReplacements == op->getNumResults()) return true;
  fail(fmt::format("replaces '{}', which has {} result(s), with {} value(s)", op->getName().str(),
                   op->getNumResults(), numReplacements));
  return false;
}

bool Rewriter::checkReplacements(const ir::Operation* op, Values replacements) {
  return std::ranges::all_of(replacements, [&](ir::Value value) {
    if (value && value.getDefiningOp() != op) {
      return value.isBlockArgument() || checkNotErased(value.getDefiningOp());
    }
    fail(fmt::format("replaces '{}' with {}", op->getName().str(),
                     value ? "its own result" : "a null value"));
    return false;
  });
}

bool Rewriter::checkNotNull(ir::Value replacement) {
  if (!replacement) fail("replaces a value with null");
  return static_cast<bool>(replacement);
}

void Rewriter::checkOperands(const ir::Operation* op) {
  if (std::ranges::count(op->getOperands(), ir::Value()) != 0) {
    fail(fmt::format("gives '{}' a null operand", op->getName().str()));
  }
}

bool Rewriter::notifyMatchFailure(ir::Location location, std::string_view reason) {
  if (listener_ != nullptr) listener_->notifyMatchFailure(location, reason);
  return false;
}

void Rewriter::replaceOp(ir::Operation* op, Values replacements) {
  if (!checkNotErased(op) || !checkCount(op, replacements.size()) ||
      !checkReplacements(op, replacements)) {
    return;
  }
  if (listener_ != nullptr) listener_->notifyOperationReplaced(op, replacements);
  for (uint32_t i = 0; i < op->getNumResults(); ++i) {
    Rewriter::replaceAllUsesWith(op->getResult(i), replacements[i]);
  }
  Rewriter::eraseOp(op);
}

void Rewriter::replaceOp(ir::Operation* op, ir::Operation* replacement) {
  replaceOp(op, replacement->getResults().toVector());
}

void Rewriter::replaceAllUsesWith(ir::Value from, ir::Value to) {
  if (!checkNotNull(to)) return;
  for (ir::OpOperand& use : from.getUses()) Rewriter::setUse(use, to);
}

void Rewriter::replaceAllUsesWith(Values from, Values to) {
  if (from.size() != to.size()) {
    fail(fmt::format("replaces {} value(s) with {}", from.size(), to.size()));
    return;
  }
  for (size_t i = 0; i < from.size(); ++i) replaceAllUsesWith(from[i], to[i]);
}

void Rewriter::replaceAllUsesWith(ir::Block* from, ir::Block* to) {
  for (ir::BlockOperand& use : from->getUses()) {
    modifyOpInPlace(use.getOwner(), [&] { use.set(to); });
  }
}

void Rewriter::replaceAllOpUsesWith(ir::Operation* from, Values to) {
  if (!checkCount(from, to.size())) return;
  if (listener_ != nullptr) listener_->notifyOperationReplaced(from, to);
  replaceAllUsesWith(from->getResults().toVector(), to);
}

bool Rewriter::replaceUsesWithIf(ir::Value from, ir::Value to, UsePredicate predicate) {
  if (!checkNotNull(to)) return false;
  bool replacedAll = true;
  for (ir::OpOperand& use : from.getUses()) {
    if (predicate(use)) {
      setUse(use, to);
    } else {
      replacedAll = false;
    }
  }
  return replacedAll;
}

void Rewriter::replaceAllUsesExcept(ir::Value from, ir::Value to, const ir::Operation* exception) {
  replaceUsesWithIf(from, to, [&](ir::OpOperand& use) { return use.getOwner() != exception; });
}

bool Rewriter::replaceOpUsesWithinBlock(ir::Operation* op, Values to, const ir::Block* block) {
  if (!checkCount(op, to.size())) return false;
  const auto isWithin = [&](ir::OpOperand& use) {
    const ir::Operation* user = use.getOwner();
    while (user != nullptr && user->getBlock() != block) user = user->getParentOp();
    return user != nullptr;
  };
  bool replacedAll = true;
  for (uint32_t i = 0; i < to.size(); ++i) {
    replacedAll &= replaceUsesWithIf(op->getResult(i), to[i], isWithin);
  }
  return replacedAll;
}

void Rewriter::setUse(ir::OpOperand& use, ir::Value value) {
  use.set(value);
  if (listener_ != nullptr) listener_->notifyOperationModified(use.getOwner());
}

void Rewriter::eraseOp(ir::Operation* op) {
  if (!checkNotErased(op)) return;
  for (const ir::Value result : op->getResults()) {
    for (const ir::OpOperand& use : result.getUses()) {
      // In a graph region, an operation or what it holds may use its results.
      if (op->isAncestor(use.getOwner())) continue;
      fail(fmt::format("erases '{}', which '{}' still uses", op->getName().str(),
                       use.getOwner()->getName().str()));
      return;
    }
  }
  if (op->getNumRegions() == 0) {
    retire(op);
    return;
  }
  const size_t firstOp = retiredOps_.size();
  const size_t firstBlock = retiredBlocks_.size();
  retireWithContents(op);
  checkUnused(firstOp, firstBlock);
}

void Rewriter::eraseBlocks(std::span<ir::Block* const> blocks) {
  const size_t firstOp = retiredOps_.size();
  const size_t firstBlock = retiredBlocks_.size();
  for (ir::Block* block : blocks) {
    if (block->getParent() == nullptr) {
      fail("erases a block that is in no region");
      return;
    }
    retireWithContents(block);
  }
  checkUnused(firstOp, firstBlock);
}

void Rewriter::retire(ir::Operation* op) {
  if (listener_ != nullptr) listener_->notifyOperationErased(op);
  if (getInsertionPoint() == op) setInsertionPointAfter(op);
  op->retire();
  retiredOps_.push_back(op);
}

void Rewriter::retireBlock(ir::Block* block) {
  if (listener_ != nullptr) listener_->notifyBlockErased(block);
  if (getInsertionBlock() == block) clearInsertionPoint();
  block->retire();
  retiredBlocks_.push_back(block);
}

void Rewriter::retireWithContents(ir::Block* block) {
  while (!block->empty()) retireWithContents(block->getLastOp());
  retireBlock(block);
}

/// In upstream's order, which shows in the order of the greedy driver's worklist.
void Rewriter::retireWithContents(ir::Operation* root) {
  if (root->getNumRegions() == 0) {
    retire(root);
    return;
  }
  struct Entry {
    ir::Operation* op;
    bool isOpened;
  };
  std::vector<Entry> stack = {{root, false}};
  while (!stack.empty()) {
    ir::Operation* op = stack.back().op;
    if (std::exchange(stack.back().isOpened, true)) {
      stack.pop_back();
      for (const ir::Region& region : op->getRegions()) {
        for (ir::Block& block : region.getBlocks()) retireBlock(&block);
      }
      retire(op);
      continue;
    }
    for (const ir::Region& region : op->getRegions()) {
      const std::vector<ir::Block*> blocks = blocksInPostOrder(region);
      for (const ir::Block* block : std::views::reverse(blocks)) {
        for (ir::Operation& nested : block->getOps()) stack.push_back({&nested, false});
      }
    }
  }
}

void Rewriter::checkUnused(size_t firstOp, size_t firstBlock) {
  if (!std::ranges::all_of(std::span(retiredOps_).subspan(firstOp), &ir::Operation::useEmpty) ||
      !std::ranges::all_of(std::span(retiredBlocks_).subspan(firstBlock), isUnused)) {
    fail("erases a region or a block whose contents are still used");
  }
}

void Rewriter::releaseErased() {
  constexpr size_t kLookAhead = 16;
  for (size_t i = 0; i < retiredOps_.size(); ++i) {
    if (i + kLookAhead < retiredOps_.size()) ir::prefetch(retiredOps_[i + kLookAhead]);
    ir::Operation* op = retiredOps_[i];
    if (!op->useEmpty()) fail(fmt::format("uses '{}' after erasing it", op->getName().str()));
    op->erase();
  }
  for (ir::Block* block : retiredBlocks_) {
    if (!isUnused(block)) fail("uses a block, or its argument, after erasing it");
    block->erase();
  }
  retiredOps_.clear();
  retiredBlocks_.clear();
}

}  // namespace pdlvm
