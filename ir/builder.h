#pragma once

#include <span>

#include "ir/block.h"
#include "ir/context.h"
#include "ir/operation.h"

namespace pdlvm::ir {
namespace detail {

void normalizeAttributes(OperationState& state);

}  // namespace detail

/// The property that an attribute called `name` stands for in the defined operation `op`. Null if
/// the attribute is discardable.
StringAttr getPropertyName(OperationName op, StringAttr name);

/// Brings the attributes of a defined operation into normal form: the inherent ones are
/// properties, under their current names, and those with default values are present.
inline void applyDefinition(OperationState& state) {
  if (state.name.getDefinition() == nullptr) return;
  if (state.properties || state.attributes) {
    detail::normalizeAttributes(state);
  } else {
    state.properties = state.name.getDefaultProperties();
  }
}

/// Makes operations and blocks at an insertion point. Without one, what it makes is in no block.
class Builder {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void notifyOperationInserted(Operation* /*op*/) {}
    virtual void notifyBlockInserted(Block* /*block*/) {}
  };

  explicit Builder(Context& context, Listener* listener = nullptr)
      : context_(&context), listener_(listener) {}

  Context& getContext() const { return *context_; }
  Listener* getListener() const { return listener_; }
  void setListener(Listener* listener) { listener_ = listener; }

  /// A null `before` is the end of the block.
  void setInsertionPoint(Block* block, Operation* before) {
    block_ = block;
    before_ = before;
  }
  void setInsertionPoint(Operation* op) { setInsertionPoint(op->getBlock(), op); }
  void setInsertionPointAfter(Operation* op) {
    setInsertionPoint(op->getBlock(), op->getNextNode());
  }
  void setInsertionPointToStart(Block* block) { setInsertionPoint(block, block->getFirstOp()); }
  void setInsertionPointToEnd(Block* block) { setInsertionPoint(block, nullptr); }
  void clearInsertionPoint() { setInsertionPoint(nullptr, nullptr); }

  Block* getInsertionBlock() const { return block_; }
  /// The operation before which new ones go. Null at the end of the block.
  Operation* getInsertionPoint() const { return before_; }

  Operation* create(OperationState state) {
    applyDefinition(state);
    return insert(Operation::create(state));
  }

  /// `op` is in no block.
  Operation* insert(Operation* op) {
    if (block_ == nullptr) return op;
    block_->insertBefore(before_, op);
    if (listener_ != nullptr) listener_->notifyOperationInserted(op);
    return op;
  }

  /// Adds a block at the end of `region`, and moves the insertion point into it. Arguments past
  /// the end of `locations` have the unknown location.
  Block* createBlock(Region* region, std::span<const Type> argTypes = {},
                     std::span<const Location> locations = {});

 private:
  Context* context_;
  Listener* listener_;
  Block* block_ = nullptr;
  Operation* before_ = nullptr;
};

}  // namespace pdlvm::ir
