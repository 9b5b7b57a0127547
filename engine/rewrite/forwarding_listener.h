#pragma once

#include <span>
#include <string_view>

#include "pdlvm/engine/rewrite/rewriter.h"

namespace pdlvm {

/// Passes all it hears on to another listener, if there is one.
class ForwardingListener : public Rewriter::Listener {
 public:
  explicit ForwardingListener(Rewriter::Listener* next) : next_(next) {}

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override {
    if (next_ != nullptr) next_->notifyOperationInserted(op, previous);
  }
  void notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) override {
    if (next_ != nullptr) next_->notifyBlockInserted(block, previous);
  }
  void notifyOperationModified(ir::Operation* op) override {
    if (next_ != nullptr) next_->notifyOperationModified(op);
  }
  void notifyOperationReplaced(ir::Operation* op, std::span<const ir::Value> values) override {
    if (next_ != nullptr) next_->notifyOperationReplaced(op, values);
  }
  void notifyOperationErased(ir::Operation* op) override {
    if (next_ != nullptr) next_->notifyOperationErased(op);
  }
  void notifyBlockErased(ir::Block* block) override {
    if (next_ != nullptr) next_->notifyBlockErased(block);
  }
  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override {
    if (next_ != nullptr) next_->notifyPatternBegin(pattern, op);
  }
  void notifyPatternEnd(PatternId pattern, bool applied) override {
    if (next_ != nullptr) next_->notifyPatternEnd(pattern, applied);
  }
  void notifyMatchFailure(ir::Location location, std::string_view reason) override {
    if (next_ != nullptr) next_->notifyMatchFailure(location, reason);
  }

 private:
  Rewriter::Listener* next_;
};

}  // namespace pdlvm
