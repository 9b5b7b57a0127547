#pragma once

#include <cstddef>
#include <new>
#include <type_traits>
#include <vector>

#include "pdlvm/support/arena.h"

namespace pdlvm {

/// A list that grows without moving its elements, in an arena's huge pages. For long logs and
/// tables, where a vector's copying and page faults would be much of the cost.
template <class T>
  requires std::is_trivially_destructible_v<T>
class ChunkedVector {
 public:
  size_t size() const { return size_; }
  T& operator[](size_t index) { return chunks_[index / kChunkSize][index % kChunkSize]; }
  const T& operator[](size_t index) const {
    return chunks_[index / kChunkSize][index % kChunkSize];
  }

  void pushBack(const T& element) {
    if (size_ == chunks_.size() * kChunkSize) [[unlikely]] {
      chunks_.push_back(static_cast<T*>(arena_.allocate(kChunkSize * sizeof(T))));
    }
    new (&(*this)[size_++]) T(element);
  }

  /// Keeps the memory.
  void truncate(size_t size) { size_ = size; }

 private:
  static constexpr size_t kChunkSize = 256;

  std::vector<T*> chunks_;
  size_t size_ = 0;
  Arena arena_;
};

}  // namespace pdlvm
