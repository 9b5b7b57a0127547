#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <unordered_map>

#include "support/arena.h"

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

namespace pdlvm::ir {

/// An arena that hands released blocks out again. One thread uses a pool at a time, but a block
/// may be released into any pool of the context that it came from.
class Pool {
 public:
  void* allocate(size_t bytes) {
    FreeBlock*& head = freeList(bytes);
    if (head == nullptr) return arena_.allocate(bytes);
    FreeBlock* block = head;
    ASAN_UNPOISON_MEMORY_REGION(block, bytes);
    head = block->next;
    return block;
  }

  /// `bytes` is the size that `block` was allocated with, and is not zero.
  void release(void* block, size_t bytes) {
    FreeBlock*& head = freeList(bytes);
    head = new (block) FreeBlock{head};
    ASAN_POISON_MEMORY_REGION(block, bytes);
  }

 private:
  struct FreeBlock {
    FreeBlock* next;
  };

  FreeBlock*& freeList(size_t bytes) {
    const size_t words = Arena::roundUp(bytes) / Arena::kAlignment;
    return words < small_.size() ? small_[words] : large_[words];
  }

  Arena arena_;
  std::array<FreeBlock*, 128> small_{};
  std::unordered_map<size_t, FreeBlock*> large_;
};

}  // namespace pdlvm::ir
