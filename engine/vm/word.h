#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "pdlvm/support/arena.h"

namespace pdlvm::vm {

/// The content of a register: a host's handle or a pointer to a Range. Zero is null.
using Word = uintptr_t;
using Words = std::span<const Word>;

/// Equal handles have equal bits, and the null handle has none set.
template <class T>
concept Handle = sizeof(T) == sizeof(Word) && std::is_trivially_copyable_v<T>;

template <Handle T>
Word toWord(T handle) {
  return std::bit_cast<Word>(handle);
}

template <Handle T>
T fromWord(Word word) {
  return std::bit_cast<T>(word);
}

/// The most operands or results that a pattern may give an operation, and the longest list that a
/// built-in makes. A pattern that doubles one would exhaust memory long before any other budget.
inline constexpr size_t kMaxListSize = 4'000'000;

/// A list of handles: its size, then its elements. It is a copy, so it outlives changes to the IR.
class alignas(Word) Range {
 public:
  /// The elements are left for the caller to fill.
  static Range* make(Arena& arena, size_t size) {
    return new (arena.allocate(sizeof(Range) + (size * sizeof(Word)))) Range(size);
  }
  /// An empty one. No other range has room for `append`, so a constant never changes.
  static Range* reserve(Arena& arena, size_t room) {
    Range* range = make(arena, room);
    range->room_ = std::exchange(range->size_, 0);
    return range;
  }

  size_t size() const { return size_; }
  std::span<Word> words() { return {reinterpret_cast<Word*>(this + 1), size_}; }
  std::span<const Word> words() const { return {reinterpret_cast<const Word*>(this + 1), size_}; }

  /// Does nothing if there is no room.
  void append(Word element) {
    if (room_ == 0) return;
    --room_;
    ++size_;
    words().back() = element;
  }

 private:
  explicit Range(size_t size) : size_(static_cast<uint32_t>(size)) {}

  uint32_t size_;
  uint32_t room_ = 0;
};

}  // namespace pdlvm::vm
