#pragma once

#include <span>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builder.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

class IRMapping;

namespace detail {

void normalizeAttributes(OperationState& state, bool isParsed);

}  // namespace detail

/// The property that an attribute called `name` stands for in the defined operation `op`. Null if
/// the attribute is discardable.
StringAttr getPropertyName(OperationName op, StringAttr name);

/// Brings the attributes of a defined operation into normal form: the inherent ones are
/// properties, under their current names, and those with default values are present.
inline void applyDefinition(OperationState& state) {
  if (state.name.getDefinition() == nullptr) return;
  if (state.properties || state.attributes) {
    detail::normalizeAttributes(state, /*isParsed=*/false);
  } else {
    state.properties = state.name.getDefaultProperties();
  }
}

/// The same for an operation that was read from text, which may use older spellings. One whose
/// definition is only assumed stays as it was written.
inline void applyDefinitionToParsed(OperationState& state) {
  if (state.name.getDefinition() == nullptr || state.name.isAssumed()) return;
  if (state.properties || state.attributes) {
    detail::normalizeAttributes(state, /*isParsed=*/true);
  } else {
    state.properties = state.name.getDefaultProperties();
  }
}

/// A place among operations. A null `before` is the end of the block; a null `block` is nowhere.
struct InsertPoint {
  bool isSet() const { return block != nullptr; }

  Block* block = nullptr;
  Operation* before = nullptr;
};

/// A place among blocks. A null `before` is the end of the region; a null `region` is nowhere.
struct BlockInsertPoint {
  bool isSet() const { return region != nullptr; }

  Region* region = nullptr;
  Block* before = nullptr;
};

/// Makes operations and blocks at an insertion point. Without one, what it makes is in no block.
class OpBuilder : public Builder {
 public:
  /// Hears of each insertion after it. `previous` is set if that was a move.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void notifyOperationInserted(Operation* /*op*/, InsertPoint /*previous*/) {}
    virtual void notifyBlockInserted(Block* /*block*/, BlockInsertPoint /*previous*/) {}
  };

  /// Restores the insertion point at the end of a scope.
  class InsertionGuard {
   public:
    explicit InsertionGuard(OpBuilder& builder) : builder_(builder), saved_(builder.point_) {}
    InsertionGuard(const InsertionGuard&) = delete;
    InsertionGuard& operator=(const InsertionGuard&) = delete;
    ~InsertionGuard() { builder_.point_ = saved_; }

   private:
    OpBuilder& builder_;
    InsertPoint saved_;
  };

  explicit OpBuilder(Context& context, Listener* listener = nullptr)
      : Builder(context), listener_(listener) {}

  Listener* getListener() const { return listener_; }
  void setListener(Listener* listener) { listener_ = listener; }

  /// A null `before` is the end of the block.
  void setInsertionPoint(Block* block, Operation* before) { point_ = {block, before}; }
  void setInsertionPoint(Operation* op) { point_ = {op->getBlock(), op}; }
  void setInsertionPointAfter(Operation* op) { point_ = {op->getBlock(), op->getNextNode()}; }
  /// After its definition, or at the start of the block whose argument it is.
  void setInsertionPointAfterValue(Value value);
  void setInsertionPointToStart(Block* block) { point_ = {block, block->getFirstOp()}; }
  void setInsertionPointToEnd(Block* block) { point_ = {block, nullptr}; }
  void clearInsertionPoint() { point_ = {}; }

  InsertPoint saveInsertionPoint() const { return point_; }
  void restoreInsertionPoint(InsertPoint point) { point_ = point; }
  Block* getInsertionBlock() const { return point_.block; }
  /// The operation before which new ones go. Null at the end of the block.
  Operation* getInsertionPoint() const { return point_.before; }

  Operation* create(OperationState state) {
    applyDefinition(state);
    return insert(Operation::create(state));
  }

  /// `op` is in no block.
  Operation* insert(Operation* op) {
    if (!point_.isSet()) return op;
    point_.block->insertBefore(point_.before, op);
    if (listener_ != nullptr) listener_->notifyOperationInserted(op, {});
    return op;
  }

  /// The results of the operation that `state` describes. If those fold to other values, no such
  /// operation remains, and the listener hears only of the constants that were made.
  std::vector<Value> createOrFold(OperationState state);

  /// Returns whether `op` folded. Then `results` holds a value for each of its results, with any
  /// constants made at the insertion point; or nothing, if `op` was changed in place. It neither
  /// replaces nor erases `op`.
  bool tryFold(Operation* op, std::vector<Value>& results);

  /// Adds a block, and moves the insertion point into it. Arguments past the end of `locations`
  /// have the unknown location.
  Block* createBlock(BlockInsertPoint where, std::span<const Type> argTypes = {},
                     std::span<const Location> locations = {});
  /// At the end of `region`.
  Block* createBlock(Region* region, std::span<const Type> argTypes = {},
                     std::span<const Location> locations = {}) {
    return createBlock({region, nullptr}, argTypes, locations);
  }
  Block* createBlock(Block* before, std::span<const Type> argTypes = {},
                     std::span<const Location> locations = {}) {
    return createBlock({before->getParent(), before}, argTypes, locations);
  }

  // A clone uses what `mapping` gives in place of each value and block, and adds its own to it.

  Operation* clone(const Operation& op, IRMapping& mapping);
  Operation* clone(const Operation& op);
  /// The clone has as many regions, all empty.
  Operation* cloneWithoutRegions(const Operation& op, IRMapping& mapping);
  Operation* cloneWithoutRegions(const Operation& op);
  /// Leaves out the block arguments that are mapped already.
  void cloneRegionBefore(const Region& region, BlockInsertPoint where, IRMapping& mapping);
  void cloneRegionBefore(const Region& region, BlockInsertPoint where);

 private:
  Listener* listener_;
  InsertPoint point_;
};

}  // namespace pdlvm::ir
