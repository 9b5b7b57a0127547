#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <new>
#include <unordered_map>

#include "pdlvm/support/arena.h"

namespace pdlvm::ir {

/// An arena that hands released blocks out again. One thread uses a pool at a time, but a block
/// may be released into any pool of the context that it came from.
class Pool {
 public:
  void* allocate(size_t bytes) {
    bytes = sizeClass(bytes);
    FreeBlock*& head = freeList(bytes);
    if (head == nullptr) return arena_.allocate(bytes);
    FreeBlock* block = head;
    PDLVM_UNPOISON(block, bytes);
    head = block->next;
    return block;
  }

  /// `bytes` is the size that `block` was allocated with, and is not zero.
  void release(void* block, size_t bytes) {
    bytes = sizeClass(bytes);
    FreeBlock*& head = freeList(bytes);
    head = new (block) FreeBlock{head};
    PDLVM_POISON(block, bytes);
  }

 private:
  struct FreeBlock {
    FreeBlock* next;
  };

  static constexpr size_t kSmallWords = 128;

  /// Large sizes go up in steps of an eighth, so that something that keeps growing can reuse what
  /// it has just released.
  static size_t sizeClass(size_t bytes) {
    if (bytes <= kSmallWords * Arena::kAlignment) return Arena::roundUp(bytes);
    const size_t step = std::bit_floor(bytes) / 8;
    return (bytes + step - 1) & ~(step - 1);
  }

  FreeBlock*& freeList(size_t bytes) {
    const size_t words = bytes / Arena::kAlignment;
    return words < small_.size() ? small_[words] : large_[words];
  }

  Arena arena_;
  std::array<FreeBlock*, kSmallWords> small_{};
  std::unordered_map<size_t, FreeBlock*> large_;
};

}  // namespace pdlvm::ir
