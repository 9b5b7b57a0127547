#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "pdlvm/engine/vm/word.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::vm {

/// Remembers the answers of hooks that are functions of types and attributes alone. Those are
/// interned, and a program has few different ones, so most calls repeat an earlier one.
class CallCache {
 public:
  static constexpr size_t kMaxArguments = 3;

  struct Call {
    friend bool operator==(const Call&, const Call&) = default;

    /// No two linked hooks share one, so that a cache may outlive a program and its context.
    uint64_t hook = 0;
    std::array<Word, kMaxArguments> arguments{};
  };

  struct Entry {
    Call call;
    /// 0 if the hook failed. Otherwise its result, or 1 if it has none.
    Word answer = 0;
  };

  /// Where `call` is, or would go.
  Entry& slotFor(const Call& call) {
    if (entries_.empty()) [[unlikely]]
      entries_.resize(size_t{1} << kSlotBits);
    uint64_t hash = call.hook;
    for (const Word argument : call.arguments) hash = scatter(hash) + argument;
    return entries_[scatter(hash) >> (64 - kSlotBits)];
  }

 private:
  static constexpr unsigned kSlotBits = 10;

  std::vector<Entry> entries_;
};

}  // namespace pdlvm::vm
