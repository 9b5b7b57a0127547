#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pdlvm/ir/operation.h"

namespace pdlvm {

/// A stack of operations without duplicates. Each operation knows its own slot, so there is no
/// hash table, and an operation can be on one worklist only.
class Worklist {
 public:
  Worklist() = default;
  Worklist(const Worklist&) = delete;
  Worklist& operator=(const Worklist&) = delete;
  ~Worklist() { truncate(0); }

  /// Does nothing if `op` is on the list.
  void push(ir::Operation* op) {
    uint32_t& slot = op->driverState().worklistSlot;
    if (slot != 0) return;
    ops_.push_back(op);
    slot = static_cast<uint32_t>(ops_.size());
  }

  void remove(ir::Operation* op) {
    uint32_t& slot = op->driverState().worklistSlot;
    if (slot != 0) ops_[slot - 1] = nullptr;
    slot = 0;
  }

  /// Null when the list is empty.
  ir::Operation* pop() {
    while (!ops_.empty()) {
      ir::Operation* op = ops_.back();
      ops_.pop_back();
      if (ops_.size() > kLookAhead) ir::prefetch(ops_[ops_.size() - kLookAhead]);
      if (op == nullptr) continue;
      op->driverState().worklistSlot = 0;
      return op;
    }
    return nullptr;
  }

  /// Counts the holes that `remove` leaves, too.
  size_t height() const { return ops_.size(); }

  /// Takes off all that was pushed since the list had this height.
  void truncate(size_t height) {
    for (; ops_.size() > height; ops_.pop_back()) {
      if (ops_.back() != nullptr) ops_.back()->driverState().worklistSlot = 0;
    }
  }

  /// There are no holes.
  void reverse() {
    std::ranges::reverse(ops_);
    uint32_t slot = 0;
    for (ir::Operation* op : ops_) op->driverState().worklistSlot = ++slot;
  }

 private:
  /// Large IR is not in the cache, and the list knows what comes next before the hardware can.
  /// Bottom up, this far ahead also covers the definitions that the current operation uses.
  static constexpr size_t kLookAhead = 64;

  std::vector<ir::Operation*> ops_;
};

}  // namespace pdlvm
