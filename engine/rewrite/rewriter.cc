#include "engine/rewrite/rewriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace pdlvm {
namespace {

/// The blocks of `region`, each after those that it leads to, so that users go before definitions.
std::vector<ir::Block*> blocksInPostOrder(const ir::Region& region) {
  std::vector<ir::Block*> order;
  std::unordered_set<ir::Block*> seen;
  std::vector<std::pair<ir::Block*, uint32_t>> path;
  for (ir::Block& start : region.getBlocks()) {
    if (seen.insert(&start).second) path.emplace_back(&start, 0);
    while (!path.empty()) {
      auto& [block, next] = path.back();
      if (block->empty() || next == block->getLastOp()->getNumSuccessors()) {
        order.push_back(block);
        path.pop_back();
      } else if (ir::Block* successor = block->getLastOp()->getSuccessor(next++);
                 successor->getParent() == &region && seen.insert(successor).second) {
        path.emplace_back(successor, 0);
      }
    }
  }
  return order;
}

bool isWithin(const ir::Operation* op, const ir::Operation* outer) {
  while (op != nullptr && op != outer) op = op->getParentOp();
  return op != nullptr;
}

}  // namespace

void Rewriter::fail(std::string message) {
  if (error_.ok()) error_ = Diagnostic(std::move(message));
}

bool Rewriter::checkNotErased(const ir::Operation* op) {
  if (op->isRetired()) fail(fmt::format("uses '{}' after erasing it", op->getName().str()));
  return !op->isRetired();
}

void Rewriter::replaceOp(ir::Operation* op, std::span<const ir::Value> replacements) {
  if (!checkNotErased(op)) return;
  const std::string_view name = op->getName().str();
  if (replacements.size() != op->getNumResults()) {
    fail(fmt::format("replaces '{}', which has {} result(s), with {} value(s)", name,
                     op->getNumResults(), replacements.size()));
    return;
  }
  for (const ir::Value value : replacements) {
    if (!value || value.getDefiningOp() == op) {
      fail(fmt::format("replaces '{}' with {}", name, value ? "its own result" : "a null value"));
      return;
    }
    if (!value.isBlockArgument() && !checkNotErased(value.getDefiningOp())) return;
  }

  if (listener_ != nullptr) listener_->notifyOperationReplaced(op, replacements);
  for (uint32_t i = 0; i < op->getNumResults(); ++i) {
    replaceAllUsesWith(op->getResult(i), replacements[i]);
  }
  eraseOp(op);
}

void Rewriter::replaceOp(ir::Operation* op, ir::Operation* replacement) {
  replaceOp(op, replacement->getResults().toVector());
}

void Rewriter::replaceAllUsesWith(ir::Value from, ir::Value to) {
  if (!to) {
    fail("replaces a value with null");
    return;
  }
  for (ir::OpOperand& use : from.getUses()) modifyOpInPlace(use.getOwner(), [&] { use.set(to); });
}

void Rewriter::eraseOp(ir::Operation* op) {
  if (!checkNotErased(op)) return;
  for (const ir::Value result : op->getResults()) {
    for (const ir::OpOperand& use : result.getUses()) {
      // In a graph region, an operation or what it holds may use its results.
      if (isWithin(use.getOwner(), op)) continue;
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
    while (!block->empty()) retireWithContents(block->getLastOp());
    retireBlock(block);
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
  block->getParent()->remove(block);
  retiredBlocks_.push_back(block);
}

/// In upstream's order, which shows in the order of the greedy driver's worklist.
void Rewriter::retireWithContents(ir::Operation* root) {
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
  const auto isUnused = [](const ir::Block* block) {
    return block->hasNoPredecessors() &&
           std::ranges::all_of(block->getArguments(), &ir::Value::useEmpty);
  };
  if (!std::ranges::all_of(std::span(retiredOps_).subspan(firstOp), &ir::Operation::useEmpty) ||
      !std::ranges::all_of(std::span(retiredBlocks_).subspan(firstBlock), isUnused)) {
    fail("erases a region or a block whose contents are still used");
  }
}

void Rewriter::releaseErased() {
  for (ir::Operation* op : retiredOps_) {
    if (!op->useEmpty()) fail(fmt::format("uses '{}' after erasing it", op->getName().str()));
    op->erase();
  }
  for (ir::Block* block : retiredBlocks_) block->erase();
  retiredOps_.clear();
  retiredBlocks_.clear();
}

}  // namespace pdlvm
