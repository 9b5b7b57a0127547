#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Makes all changes that a pattern makes, and tells a listener of each.
///
/// A call that would corrupt the IR, such as erasing an operation that is still used, leaves an
/// error for `takeError`. The drivers collect it and name the pattern.
class Rewriter : public ir::OpBuilder {
 public:
  using Values = std::span<const ir::Value>;
  using UsePredicate = FunctionRef<bool(ir::OpOperand&)>;

  struct Listener : ir::OpBuilder::Listener {
    /// After the change.
    virtual void notifyOperationModified(ir::Operation* /*op*/) {}
    /// These three come before the change. Nested operations are erased, and heard of, first.
    virtual void notifyOperationReplaced(ir::Operation* /*op*/, Values /*replacements*/) {}
    virtual void notifyOperationErased(ir::Operation* /*op*/) {}
    virtual void notifyBlockErased(ir::Block* /*block*/) {}

    /// Around each attempt. A bytecode pattern's attempt begins once it has matched.
    virtual void notifyPatternBegin(PatternId /*pattern*/, ir::Operation* /*op*/) {}
    virtual void notifyPatternEnd(PatternId /*pattern*/, bool /*applied*/) {}
    virtual void notifyMatchFailure(ir::Location /*location*/, std::string_view /*reason*/) {}
  };

  explicit Rewriter(ir::Context& context, Listener* listener = nullptr)
      : OpBuilder(context, listener), listener_(listener) {}
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  virtual ~Rewriter() { releaseErased(); }

  Listener* getListener() const { return listener_; }
  void setListener(Listener* listener) {
    OpBuilder::setListener(listener);
    listener_ = listener;
  }

  /// Replaces all uses of the results of `op`, and erases it.
  virtual void replaceOp(ir::Operation* op, Values replacements);
  void replaceOp(ir::Operation* op, ir::Operation* replacement);

  virtual void replaceAllUsesWith(ir::Value from, ir::Value to);
  /// Pair by pair.
  void replaceAllUsesWith(Values from, Values to);
  void replaceAllUsesWith(ir::Block* from, ir::Block* to);
  /// As `replaceOp`, but `from` stays.
  void replaceAllOpUsesWith(ir::Operation* from, Values to);
  void replaceAllUsesExcept(ir::Value from, ir::Value to, const ir::Operation* exception);
  /// These two return whether they replaced every use.
  bool replaceUsesWithIf(ir::Value from, ir::Value to, UsePredicate predicate);
  /// The uses in `block`, at any depth.
  bool replaceOpUsesWithinBlock(ir::Operation* op, Values to, const ir::Block* block);

  /// `op` has no uses. If it was the insertion point, the next operation becomes that.
  virtual void eraseOp(ir::Operation* op);
  /// Whether `op` has been erased since the last `releaseErased`, or is to be by a conversion.
  virtual bool isRemoved(ir::Operation* op) const { return op->isRetired(); }
  /// Erases blocks that nothing but each other leads to or uses.
  virtual void eraseBlocks(std::span<ir::Block* const> blocks);
  void eraseBlock(ir::Block* block) { eraseBlocks({&block, 1}); }

  void moveOpBefore(ir::Operation* op, ir::InsertPoint where);
  void moveOpBefore(ir::Operation* op, ir::Operation* anchor) {
    moveOpBefore(op, {anchor->getBlock(), anchor});
  }
  void moveOpAfter(ir::Operation* op, ir::Operation* anchor) {
    moveOpBefore(op, {anchor->getBlock(), anchor->getNextNode()});
  }
  void moveBlockBefore(ir::Block* block, ir::BlockInsertPoint where);
  void moveBlockBefore(ir::Block* block, ir::Block* anchor) {
    moveBlockBefore(block, {anchor->getParent(), anchor});
  }

  /// Moves `before` and all after it into a new block, which follows `block`. Returns that block,
  /// or null on an error. If `before` is null, it is empty.
  ir::Block* splitBlock(ir::Block* block, ir::Operation* before);
  /// Moves the operations of `source`, which has no predecessors, replaces its arguments, and
  /// erases it.
  void inlineBlockBefore(ir::Block* source, ir::InsertPoint where, Values arguments = {});
  void inlineBlockBefore(ir::Block* source, ir::Operation* anchor, Values arguments = {}) {
    inlineBlockBefore(source, {anchor->getBlock(), anchor}, arguments);
  }
  void mergeBlocks(ir::Block* source, ir::Block* destination, Values arguments = {}) {
    inlineBlockBefore(source, {destination, nullptr}, arguments);
  }
  /// Moves all blocks of `region`.
  void inlineRegionBefore(ir::Region& region, ir::BlockInsertPoint where);

  /// A change to the operands, successors, attributes, location or result types of `op` stands
  /// between a start and a finalize. A cancel says that none was made after all.
  virtual void startOpModification(ir::Operation* /*op*/) {}
  virtual void finalizeOpModification(ir::Operation* op) {
    checkOperands(op);
    if (listener_ != nullptr) listener_->notifyOperationModified(op);
  }
  virtual void cancelOpModification(ir::Operation* /*op*/) {}

  template <class Change>
  void modifyOpInPlace(ir::Operation* op, Change change) {
    startOpModification(op);
    change();
    finalizeOpModification(op);
  }

  /// Says why a pattern or a hook gives up. Returns false, for it to return.
  bool notifyMatchFailure(ir::Location location, std::string_view reason);
  bool notifyMatchFailure(const ir::Operation* op, std::string_view reason) {
    return notifyMatchFailure(op->getLoc(), reason);
  }

  /// Reports a misuse, unless there is one already. `message` continues the words "pattern X".
  void fail(std::string message);
  /// Fails if one is null.
  void checkOperands(const ir::Operation* op);
  /// The first misuse since the last call. Its message continues the words "pattern X".
  Status takeError() { return std::exchange(error_, {}); }

  /// Frees what has been erased. Until then it can still be asked `isRetired`, so that using it
  /// is an error and not a crash. The drivers call this after each pattern.
  void releaseErased();

 protected:
  virtual void setUse(ir::OpOperand& use, ir::Value value);

  // Each of these leaves an error if it returns false.
  bool checkNotErased(const ir::Operation* op);
  bool checkNotNull(ir::Value replacement);
  bool checkCount(const ir::Operation* op, size_t numReplacements);
  bool checkReplacements(const ir::Operation* op, Values replacements);

  /// Moves `first` and all after it, to a place that is not among or within them.
  void moveOps(ir::Operation* first, ir::InsertPoint where);
  /// These two erase with no check, and leave the memory for `releaseErased`.
  void retireWithContents(ir::Operation* root);
  void retireWithContents(ir::Block* block);
  /// Checks that nothing uses what was retired since the lists had these sizes.
  void checkUnused(size_t firstOp, size_t firstBlock);

 private:
  bool checkPlace(ir::InsertPoint where);
  bool checkPlace(ir::BlockInsertPoint where);
  void moveOp(ir::Operation* op, ir::InsertPoint where);

  void retire(ir::Operation* op);
  void retireBlock(ir::Block* block);

  Listener* listener_;
  Status error_;
  std::vector<ir::Operation*> retiredOps_;
  std::vector<ir::Block*> retiredBlocks_;
};

}  // namespace pdlvm
