#pragma once

#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/ir/block.h"

namespace pdlvm::ir {

/// Follows branches depth first, within a region. No block is visited twice, however many walks
/// are made.
class BlockWalker {
 public:
  /// Calls `enter(block)` before the blocks that it leads to, and `leave(block)` after them.
  template <class Enter, class Leave>
  void walkFrom(Block* start, Enter enter, Leave leave) {
    const auto reach = [&](Block* block) {
      if (block->getParent() != start->getParent() || !seen_.insert(block).second) return;
      enter(block);
      path_.emplace_back(block, 0);
    };
    reach(start);
    while (!path_.empty()) {
      auto& [block, next] = path_.back();
      if (!block->empty() && next < block->getLastOp()->getNumSuccessors()) {
        reach(block->getLastOp()->getSuccessor(next++));
      } else {
        leave(block);
        path_.pop_back();
      }
    }
  }

  bool hasSeen(const Block* block) const { return seen_.contains(block); }

 private:
  std::unordered_set<const Block*> seen_;
  /// Each block on the way, with the successor to follow next.
  std::vector<std::pair<Block*, uint32_t>> path_;
};

}  // namespace pdlvm::ir
