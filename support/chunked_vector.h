#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "pdlvm/support/arena.h"

namespace pdlvm {

/// A list that grows without moving its elements, in an arena. For long logs and
/// tables, where a vector's copying and page faults would be much of the cost.
template <class T>
  requires std::is_trivially_destructible_v<T>
class ChunkedVector {
 public:
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](size_t index) { return chunks_[index / kChunkSize][index % kChunkSize]; }
  const T& operator[](size_t index) const {
    return chunks_[index / kChunkSize][index % kChunkSize];
  }

  [[gnu::always_inline]] void pushBack(const T& element) {
    if (size_ == chunks_.size() * kChunkSize) [[unlikely]] {
      addChunk();
    }
    std::construct_at(&(*this)[size_++], element);
  }

  T& back() { return (*this)[size_ - 1]; }

  // These keep the memory.
  void popBack() { --size_; }
  void truncate(size_t size) { size_ = size; }

 private:
  static constexpr size_t kChunkSize = 256;

  [[gnu::noinline]] void addChunk() {
    chunks_.push_back(static_cast<T*>(arena_.allocate(kChunkSize * sizeof(T))));
  }

  std::vector<T*> chunks_;
  size_t size_ = 0;
  Arena arena_;
};

}  // namespace pdlvm
