#pragma once

#include <mlir/IR/PatternMatch.h>

namespace pdlvm {

/// Passes all it hears on to the user's listener, if there is one.
class UserListener : public mlir::RewriterBase::ForwardingListener {
 public:
  explicit UserListener(mlir::RewriterBase::Listener* user)
      : ForwardingListener(user), hasUser_(user != nullptr) {}

  bool hasUser() const { return hasUser_; }

 private:
  bool hasUser_;
};

}  // namespace pdlvm
