#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "pdlvm/support/chunked_vector.h"

namespace pdlvm::driver {

/// A stack of operations without duplicates.
///
/// `Slots` keeps a number for each operation, which is 0 until it is set. `take` resets and gives
/// it, `clear` says that all are 0, and `prefetch` asks for the operation's memory.
template <class Operation, class Slots>
class Worklist {
 public:
  Worklist() = default;
  Worklist(const Worklist&) = delete;
  Worklist& operator=(const Worklist&) = delete;
  ~Worklist() { truncate(0); }

  /// Does nothing if `op` is on the list.
  void push(Operation op) {
    uint32_t& slot = slots_[op];
    assert((slot == 0 || (slot <= ops_.size() && ops_[slot - 1] == op)) && "on another worklist");
    if (slot != 0) return;
    ops_.pushBack(op);
    slot = static_cast<uint32_t>(ops_.size());
  }

  void remove(Operation op) {
    if (const uint32_t slot = slots_.take(op); slot != 0) ops_[slot - 1] = Operation();
  }

  /// Null when the list is empty.
  Operation pop() {
    while (!ops_.empty()) {
      const Operation op = ops_.back();
      ops_.popBack();
      if (ops_.size() > kLookAhead) Slots::prefetch(ops_[ops_.size() - kLookAhead]);
      if (ops_.size() > 2 * kLookAhead) {
        __builtin_prefetch(static_cast<const void*>(&ops_[ops_.size() - (2 * kLookAhead)]));
      }
      if (!op) continue;
      slots_.take(op);
      return op;
    }
    return Operation();
  }

  /// Counts the holes that `remove` leaves, too.
  size_t height() const { return ops_.size(); }

  /// Takes off all that was pushed since the list had this height.
  void truncate(size_t height) {
    for (; ops_.size() > height; ops_.popBack()) {
      if (ops_.back()) slots_.take(ops_.back());
    }
  }

  void clear() {
    truncate(0);
    slots_.clear();
  }

  void reverse() {
    for (size_t i = 0; i < ops_.size() / 2; ++i) std::swap(ops_[i], ops_[ops_.size() - 1 - i]);
    for (uint32_t i = 0; i < ops_.size(); ++i) {
      if (ops_[i]) slots_[ops_[i]] = i + 1;
    }
  }

 private:
  /// Large IR is not in the cache, and the list knows what comes next before the hardware can.
  /// Bottom up, this far ahead also covers the definitions that the current operation uses.
  /// The list itself has left the cache too, and is asked for twice as far ahead.
  static constexpr size_t kLookAhead = 64;

  ChunkedVector<Operation> ops_;
  [[no_unique_address]] Slots slots_;
};

}  // namespace pdlvm::driver
