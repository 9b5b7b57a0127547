#pragma once

#include <cstddef>
#include <cstdint>

#include "pdlvm/ir/storage/intrusive_list.h"

namespace pdlvm::ir {

template <class Use>
class UseList;

/// One operand or successor slot of an operation, linked into the use list of what it refers to.
template <class Use, class Target>
class UseBase {
 public:
  /// A *tag* is a number for `Use`, in the bits that the target's alignment leaves free.
  static constexpr uintptr_t kMaxTag = 7;

  explicit UseBase(uintptr_t tag = 0) : targetAndTag_(tag) {}
  UseBase(const UseBase&) = delete;
  UseBase& operator=(const UseBase&) = delete;
  ~UseBase() = default;

  /// The next older use of the same target.
  Use* getNextUse() const { return next_; }
  /// The next newer one. There must be a target.
  Use* getPrevUse() const {
    if (link_ == &static_cast<UseList<Use>*>(target())->firstUse_) return nullptr;
    return reinterpret_cast<Use*>(reinterpret_cast<std::byte*>(link_) - offsetof(UseBase, next_));
  }

  /// Becomes a use of the same target as `newer`, another use, and the next older one.
  void setAfter(Use& newer) {
    retarget(nullptr);
    setTarget(newer.target());
    linkAt(&newer.next_);
  }

 protected:
  Target* target() const { return reinterpret_cast<Target*>(targetAndTag_ & ~kMaxTag); }
  uintptr_t tag() const { return targetAndTag_ & kMaxTag; }

  /// Becomes the newest use of `target`, which may be null.
  void retarget(Target* target) {
    if (this->target() != nullptr) {
      *link_ = next_;
      if (next_ != nullptr) next_->link_ = link_;
    }
    setTarget(target);
    if (target != nullptr) linkAt(&static_cast<UseList<Use>*>(target)->firstUse_);
  }

 private:
  void setTarget(Target* target) { targetAndTag_ = reinterpret_cast<uintptr_t>(target) | tag(); }

  void linkAt(Use** link) {
    link_ = link;
    next_ = *link_;
    if (next_ != nullptr) next_->link_ = &next_;
    *link_ = static_cast<Use*>(this);
  }

  uintptr_t targetAndTag_;
  Use* next_ = nullptr;
  /// The pointer that points at this use.
  Use** link_ = nullptr;
};

/// The head of a list of uses, newest first as in MLIR.
template <class Use>
class alignas(8) UseList {
 public:
  Use* getFirstUse() const { return firstUse_; }

 private:
  template <class, class>
  friend class UseBase;

  Use* firstUse_ = nullptr;
};

}  // namespace pdlvm::ir
