#pragma once

#include <unordered_map>

#include "pdlvm/ir/value.h"

namespace pdlvm::ir {

/// What stands for each value, block and operation in a clone.
class IRMapping {
 public:
  void map(Value from, Value to) { table_[from.storage()] = to.storage(); }
  void map(const Block* from, Block* to) { table_[from] = to; }
  void map(const Operation* from, Operation* to) { table_[from] = to; }

  Value lookupOrNull(Value from) const { return Value(find<ValueStorage>(from.storage())); }
  Block* lookupOrNull(const Block* from) const { return find<Block>(from); }
  Operation* lookupOrNull(const Operation* from) const { return find<Operation>(from); }

  /// `from` itself if it is not mapped.
  template <class T>
  T lookupOrDefault(T from) const {
    const T to = lookupOrNull(from);
    return to ? to : from;
  }

 private:
  template <class T>
  T* find(const T* from) const {
    const auto found = table_.find(from);
    return found != table_.end() ? static_cast<T*>(found->second) : nullptr;
  }

  /// No two objects share an address, so one table serves all three kinds.
  std::unordered_map<const void*, void*> table_;
};

}  // namespace pdlvm::ir
