#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>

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
class Range {
 public:
  /// The elements are left for the caller to fill.
  static Range* make(Arena& arena, size_t size) {
    return new (arena.allocate(sizeof(Range) + (size * sizeof(Word)))) Range(size);
  }

  size_t size() const { return size_; }
  std::span<Word> words() { return {reinterpret_cast<Word*>(this + 1), size_}; }
  std::span<const Word> words() const { return {reinterpret_cast<const Word*>(this + 1), size_}; }

 private:
  explicit Range(size_t size) : size_(size) {}

  size_t size_;
};

}  // namespace pdlvm::vm
