#pragma once

#include <cstdint>
#include <span>

#include "engine/vm/word.h"
#include "support/arena.h"
#include "support/hash.h"

namespace pdlvm::vm {

/// Maps the keys of a switch to code offsets in constant time: a plain array where the keys lie
/// close together, and a hash table where they do not. Its slots follow it in memory.
class JumpTable {
 public:
  struct Case {
    Word key;
    uint32_t target;
  };

  /// Of cases with equal keys, the first counts.
  static const JumpTable* build(Arena& arena, std::span<const Case> cases, uint32_t fallback);

  [[gnu::always_inline]] uint32_t lookUp(Word key) const {
    if (shift_ != 0) return lookUpHashed(key);
    // One more slot holds the fallback, so that a miss costs no branch.
    const Word index = key - first_;
    return slots<uint32_t>()[index < size_ ? index : size_];
  }

  /// Starts loading the first slots.
  [[gnu::always_inline]] void prefetch() const {
    __builtin_prefetch(slots<char>() + 48);
    __builtin_prefetch(slots<char>() + 112);
    __builtin_prefetch(slots<char>() + 176);
  }

 private:
  /// A free slot has the fallback as its target.
  struct Slot {
    Word key;
    uint32_t target;
    bool isUsed;
    /// Whether some key passed this slot on the way to its own.
    bool overflows;
  };

  static const JumpTable* buildDense(Arena& arena, std::span<const Case> cases, uint32_t fallback,
                                     Word first, uint32_t size);
  static const JumpTable* buildHashed(Arena& arena, std::span<const Case> cases, uint32_t fallback);

  JumpTable(Word first, uint32_t size, uint32_t shift)
      : first_(first), size_(size), shift_(shift) {}

  template <class T>
  T* slots() const {
    return reinterpret_cast<T*>(const_cast<JumpTable*>(this) + 1);
  }

  uint32_t home(Word key) const { return static_cast<uint32_t>(scatter(key) >> shift_); }

  uint32_t lookUpHashed(Word key) const {
    uint32_t index = home(key);
    while (slots<Slot>()[index].overflows && slots<Slot>()[index].key != key) {
      index = (index + 1) & (size_ - 1);
    }
    const Slot& slot = slots<Slot>()[index];
    return slot.key == key ? slot.target : static_cast<uint32_t>(first_);
  }

  /// The lowest key of a plain array; the fallback of a hash table.
  Word first_;
  uint32_t size_;
  /// Zero for a plain array.
  uint32_t shift_;
};

}  // namespace pdlvm::vm
