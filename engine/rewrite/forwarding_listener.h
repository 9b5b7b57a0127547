#pragma once

#include <span>

#include "engine/rewrite/rewriter.h"

namespace pdlvm {

/// Passes all it hears on to another listener, if there is one.
class ForwardingListener : public Rewriter::Listener {
 public:
  explicit ForwardingListener(Rewriter::Listener* next) : next_(next) {}

  void notifyOperationInserted(ir::Operation* op) override {
    if (next_ != nullptr) next_->notifyOperationInserted(op);
  }
  void notifyBlockInserted(ir::Block* block) override {
    if (next_ != nullptr) next_->notifyBlockInserted(block);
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

 private:
  Rewriter::Listener* next_;
};

}  // namespace pdlvm
