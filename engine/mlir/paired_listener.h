#pragma once

#include <mlir/IR/PatternMatch.h>

#include <utility>

namespace pdlvm {

/// Passes on one end for each pattern that begins. MLIR's conversion driver tells the end twice if
/// what the pattern has made cannot be legalized.
class PairedListener final : public mlir::RewriterBase::ForwardingListener {
 public:
  using ForwardingListener::ForwardingListener;

  void notifyPatternBegin(const mlir::Pattern& pattern, mlir::Operation* op) override {
    justFailed_ = nullptr;
    ForwardingListener::notifyPatternBegin(pattern, op);
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    if (std::exchange(justFailed_, nullptr) == &pattern && status.failed()) return;
    if (status.failed()) justFailed_ = &pattern;
    ForwardingListener::notifyPatternEnd(pattern, status);
  }

 private:
  const mlir::Pattern* justFailed_ = nullptr;
};

}  // namespace pdlvm
