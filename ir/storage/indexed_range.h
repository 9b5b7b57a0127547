#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

namespace pdlvm::ir {

/// A view of `(owner.*At)(i)` for a run of indices: an operation's operands, say.
template <class Owner, class Element, Element (Owner::*At)(uint32_t) const>
class IndexedRange {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = std::remove_reference_t<Element>;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Element;

    Iterator() = default;
    Iterator(const Owner* owner, uint32_t index) : owner_(owner), index_(index) {}

    Element operator*() const { return (owner_->*At)(index_); }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    Iterator operator++(int) { return {owner_, index_++}; }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    const Owner* owner_ = nullptr;
    uint32_t index_ = 0;
  };

  IndexedRange(const Owner* owner, uint32_t start, uint32_t size)
      : owner_(owner), start_(start), size_(size) {}

  Iterator begin() const { return {owner_, start_}; }
  Iterator end() const { return {owner_, start_ + size_}; }
  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Element operator[](uint32_t index) const {
    assert(index < size_);
    return (owner_->*At)(start_ + index);
  }

  IndexedRange slice(uint32_t start, uint32_t size) const {
    assert(start <= size_ && size <= size_ - start);
    return {owner_, start_ + start, size};
  }
  IndexedRange dropFront(uint32_t count = 1) const { return slice(count, size_ - count); }
  auto toVector() const { return std::vector<Element>(begin(), end()); }

 private:
  const Owner* owner_;
  uint32_t start_;
  uint32_t size_;
};

}  // namespace pdlvm::ir
