#pragma once

#include <cstddef>

#include "pdlvm/ir/storage/intrusive_list.h"

namespace pdlvm::ir {

class Operation;

template <class Use>
class UseList;

/// One operand or successor slot of an operation, linked into the use list of what it refers to.
template <class Use, class Target>
class UseBase {
 public:
  explicit UseBase(Operation* owner) : owner_(owner) {}
  UseBase(const UseBase&) = delete;
  UseBase& operator=(const UseBase&) = delete;
  ~UseBase() = default;

  Operation* getOwner() const { return owner_; }
  /// The next older use of the same target.
  Use* getNextUse() const { return next_; }
  /// The next newer one. There must be a target.
  Use* getPrevUse() const {
    if (link_ == &static_cast<UseList<Use>*>(target_)->firstUse_) return nullptr;
    return reinterpret_cast<Use*>(reinterpret_cast<std::byte*>(link_) - offsetof(UseBase, next_));
  }

  /// Becomes a use of the same target as `newer`, another use, and the next older one.
  void setAfter(Use& newer) {
    retarget(nullptr);
    target_ = newer.target_;
    linkAt(&newer.next_);
  }

 protected:
  Target* target() const { return target_; }

  /// Becomes the newest use of `target`, which may be null.
  void retarget(Target* target) {
    if (target_ != nullptr) {
      *link_ = next_;
      if (next_ != nullptr) next_->link_ = link_;
    }
    target_ = target;
    if (target != nullptr) linkAt(&static_cast<UseList<Use>*>(target)->firstUse_);
  }

 private:
  void linkAt(Use** link) {
    link_ = link;
    next_ = *link_;
    if (next_ != nullptr) next_->link_ = &next_;
    *link_ = static_cast<Use*>(this);
  }

  Target* target_ = nullptr;
  Use* next_ = nullptr;
  /// The pointer that points at this use.
  Use** link_ = nullptr;
  Operation* owner_;
};

/// The head of a list of uses, newest first as in MLIR.
template <class Use>
class UseList {
 public:
  Use* getFirstUse() const { return firstUse_; }

 private:
  template <class, class>
  friend class UseBase;

  Use* firstUse_ = nullptr;
};

}  // namespace pdlvm::ir
