#pragma once

#include <cstdint>
#include <vector>

#include "ir/node.h"
#include "support/arena.h"

namespace pdlvm::ir {

/// Interns nodes by value. Not thread-safe: Context adds the lock.
class NodeTable {
 public:
  const Node* intern(const NodeKey& key);

 private:
  struct Slot {
    uint64_t hash = 0;
    const Node* node = nullptr;
  };

  const Node* store(const NodeKey& key);
  void grow();

  Arena arena_;
  /// Open addressing; a power of two in size, and at most half full.
  std::vector<Slot> slots_ = std::vector<Slot>(1024);
  uint32_t size_ = 0;
};

}  // namespace pdlvm::ir
