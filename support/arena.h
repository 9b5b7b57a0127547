#pragma once

#include <cstddef>
#include <vector>

// Only when needed, since without the sanitizer LLVM defines macros that break this header.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define PDLVM_POISON ASAN_POISON_MEMORY_REGION
#define PDLVM_UNPOISON ASAN_UNPOISON_MEMORY_REGION
#else
#define PDLVM_POISON(address, size) ((void)0)
#define PDLVM_UNPOISON(address, size) ((void)0)
#endif

namespace pdlvm {

/// A bump allocator for trivially destructible objects. Every block is aligned to `kAlignment`.
class Arena {
 public:
  static constexpr size_t kAlignment = 8;

  /// A point to come back to with `rewind`.
  struct Mark {
    size_t chunksInUse = 0;
    std::byte* next = nullptr;
    std::byte* end = nullptr;
  };

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  static constexpr size_t roundUp(size_t bytes) {
    return (bytes + kAlignment - 1) & ~(kAlignment - 1);
  }

  void* allocate(size_t bytes) {
    bytes = roundUp(bytes);
    if (bytes > static_cast<size_t>(top_.end - top_.next)) [[unlikely]] {
      openChunk(bytes);
    }
    std::byte* block = top_.next;
    top_.next += bytes;
    PDLVM_UNPOISON(block, bytes);
    return block;
  }

  Mark mark() const { return top_; }

  /// Ends the life of all that was allocated since `mark`, and keeps the memory for reuse.
  void rewind(const Mark& mark) {
#ifdef __SANITIZE_ADDRESS__
    poisonSince(mark);
#endif
    top_ = mark;
  }
  /// Rewinds to the start, with the first chunk open.
  void reset() { rewind(bottom_); }

 private:
  struct Chunk {
    std::byte* start;
    size_t size;
  };

  void openChunk(size_t bytes);
  void poisonSince(const Mark& mark);

  Mark top_;
  Mark bottom_;
  std::vector<Chunk> chunks_;
};

}  // namespace pdlvm
