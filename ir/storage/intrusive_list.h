#pragma once

#include <cstddef>
#include <iterator>

namespace pdlvm::ir {

/// A forward range over objects that know their successor through the member function `Next`.
/// The successor is read on arrival, so a loop may unlink or erase the object it is at.
template <class T, T* (T::*Next)() const>
class LinkedRange {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = T*;
    using reference = T&;

    Iterator() = default;
    explicit Iterator(T* at) : at_(at), next_(at != nullptr ? (at->*Next)() : nullptr) {}

    T& operator*() const { return *at_; }
    T* operator->() const { return at_; }
    Iterator& operator++() { return *this = Iterator(next_); }
    Iterator operator++(int) {
      const Iterator old = *this;
      ++*this;
      return old;
    }
    bool operator==(const Iterator& other) const { return at_ == other.at_; }

   private:
    T* at_ = nullptr;
    T* next_ = nullptr;
  };

  explicit LinkedRange(T* first) : first_(first) {}

  Iterator begin() const { return Iterator(first_); }
  Iterator end() const { return {}; }
  bool empty() const { return first_ == nullptr; }

 private:
  T* first_;
};

/// A doubly linked list of objects with the members `prev_` and `next_`, null at the ends.
template <class T>
class IntrusiveList {
 public:
  T* first() const { return first_; }
  T* last() const { return last_; }

  /// A null `position` is the end.
  void insertBefore(T* position, T* item) {
    T*& backLink = position != nullptr ? position->prev_ : last_;
    item->prev_ = backLink;
    item->next_ = position;
    (backLink != nullptr ? backLink->next_ : first_) = item;
    backLink = item;
  }

  void remove(T* item) {
    (item->prev_ != nullptr ? item->prev_->next_ : first_) = item->next_;
    (item->next_ != nullptr ? item->next_->prev_ : last_) = item->prev_;
    item->prev_ = item->next_ = nullptr;
  }

 private:
  T* first_ = nullptr;
  T* last_ = nullptr;
};

}  // namespace pdlvm::ir
