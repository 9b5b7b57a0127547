#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ir/block.h"
#include "ir/builder.h"
#include "support/result.h"

namespace pdlvm {

/// Makes all changes that a pattern makes, and tells a listener of each.
///
/// A call that would corrupt the IR, such as erasing an operation that is still used, leaves an
/// error for `takeError`. The drivers collect it and name the pattern.
class Rewriter : public ir::Builder {
 public:
  struct Listener : ir::Builder::Listener {
    /// After the change.
    virtual void notifyOperationModified(ir::Operation* /*op*/) {}
    /// These three come before the change. Nested operations are erased, and heard of, first.
    virtual void notifyOperationReplaced(ir::Operation* /*op*/,
                                         std::span<const ir::Value> /*replacements*/) {}
    virtual void notifyOperationErased(ir::Operation* /*op*/) {}
    virtual void notifyBlockErased(ir::Block* /*block*/) {}
  };

  explicit Rewriter(ir::Context& context, Listener* listener = nullptr)
      : Builder(context, listener), listener_(listener) {}
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  ~Rewriter() { releaseErased(); }

  Listener* getListener() const { return listener_; }
  void setListener(Listener* listener) {
    Builder::setListener(listener);
    listener_ = listener;
  }

  /// Replaces all uses of the results of `op`, and erases it.
  void replaceOp(ir::Operation* op, std::span<const ir::Value> replacements);
  void replaceOp(ir::Operation* op, ir::Operation* replacement);
  void replaceAllUsesWith(ir::Value from, ir::Value to);

  /// `op` has no uses. If it was the insertion point, the next operation becomes that.
  void eraseOp(ir::Operation* op);
  /// Erases blocks that nothing but each other leads to or uses.
  void eraseBlocks(std::span<ir::Block* const> blocks);
  void eraseBlock(ir::Block* block) { eraseBlocks({&block, 1}); }

  template <class Change>
  void modifyOpInPlace(ir::Operation* op, Change change) {
    change();
    if (listener_ != nullptr) listener_->notifyOperationModified(op);
  }

  /// The first misuse since the last call. Its message continues the words "pattern X".
  Status takeError() { return std::exchange(error_, {}); }

  /// Frees what has been erased. Until then it can still be asked `isRetired`, so that using it
  /// is an error and not a crash. The drivers call this after each pattern.
  void releaseErased();

 private:
  void fail(std::string message);
  bool checkNotErased(const ir::Operation* op);
  void retire(ir::Operation* op);
  void retireWithContents(ir::Operation* root);
  void retireBlock(ir::Block* block);
  /// Checks that nothing uses what was retired since the lists had these sizes.
  void checkUnused(size_t firstOp, size_t firstBlock);

  Listener* listener_;
  Status error_;
  std::vector<ir::Operation*> retiredOps_;
  std::vector<ir::Block*> retiredBlocks_;
};

}  // namespace pdlvm
