#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm::ir {

/// Which blocks of one region dominate which. Building it takes near-linear time, and a query
/// constant time. Successors that lead out of the region are ignored.
class DominatorTree {
 public:
  explicit DominatorTree(const Region& region);

  bool isReachable(const Block* block) const { return numbers_.contains(block); }

  /// Whether each path from the entry to `block` meets `dominator`, as is so if there is no path.
  bool dominates(const Block* dominator, const Block* block) const;

  /// Lets `replacement`, which has the same branches to and from it, stand where `block` did.
  void replaceBlock(const Block* block, const Block* replacement) {
    const auto found = numbers_.find(block);
    if (found == numbers_.end()) return;
    const uint32_t number = found->second;
    numbers_.erase(found);
    numbers_[replacement] = number;
  }

 private:
  /// A subtree is a run of positions, and starts with its root.
  struct Subtree {
    uint32_t start = 0;
    uint32_t size = 1;
  };

  /// The reachable blocks, in depth-first order.
  tsl::robin_map<const Block*, uint32_t, PointerHash> numbers_;
  std::vector<Subtree> subtrees_;
};

}  // namespace pdlvm::ir
