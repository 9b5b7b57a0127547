#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <mlir/IR/PatternMatch.h>

namespace pdlvm {

/// Notes what one rewrite creates, changes and erases, and passes it on to the driver's listener.
///
/// It holds back the news of created operations until there is other news. A rewrite that is
/// undone by then leaves no trace, and so cannot make a greedy driver try it again for ever.
class RewriteTracker final : public mlir::RewriterBase::ForwardingListener {
 public:
  /// Keeps the insertion point of `builder` clear of what is erased.
  RewriteTracker(mlir::OpBuilder& builder, mlir::OpBuilder::Listener* driver)
      : ForwardingListener(driver), builder_(builder) {}

  /// These read nothing of their argument.
  bool isErased(mlir::Operation* op) const { return erased_.contains(op); }
  bool isErased(mlir::Value value) const { return erased_.contains(value.getAsOpaquePointer()); }

  bool hasChangedOldIr() const { return hasChangedOldIr_; }

  /// Those of the operations that were created or changed in place.
  llvm::ArrayRef<mlir::Location> touchedLocations() const { return touched_; }

  /// Passes on what has been held back.
  void announce() {
    for (mlir::Operation* op : unannounced_) ForwardingListener::notifyOperationInserted(op, {});
    hasAnnounced_ |= !unannounced_.empty();
    unannounced_.clear();
  }

  /// The created operations, oldest first, for the caller to erase. Some may be erased already.
  llvm::SmallVector<mlir::Operation*> withdrawCreated() {
    isSilent_ = !hasAnnounced_;
    if (isSilent_) unannounced_.clear();
    return llvm::to_vector(created_);
  }

  void notifyOperationInserted(mlir::Operation* op,
                               mlir::OpBuilder::InsertPoint previous) override {
    if (previous.isSet()) {
      noteChangeOf(created_.contains(op) ? op : nullptr);
      ForwardingListener::notifyOperationInserted(op, previous);
      return;
    }
    noteCreated(op);
    touched_.push_back(op->getLoc());
    unannounced_.push_back(op);
  }
  void notifyBlockInserted(mlir::Block* block, mlir::Region* previous,
                           mlir::Region::iterator previousPlace) override {
    for (const mlir::Value each : block->getArguments()) erased_.erase(each.getAsOpaquePointer());
    if (previous != nullptr) noteChangeOf(previous->getParentOp());
    // A region with no parent belongs to an operation that is being built.
    if (mlir::Operation* parent = block->getParentOp()) noteChangeOf(parent);
    announce();
    ForwardingListener::notifyBlockInserted(block, previous, previousPlace);
  }
  void notifyOperationModified(mlir::Operation* op) override {
    // The driver will first hear of it as it is now.
    if (llvm::is_contained(unannounced_, op)) return;
    touched_.push_back(op->getLoc());
    noteChangeOf(op);
    ForwardingListener::notifyOperationModified(op);
  }
  void notifyOperationReplaced(mlir::Operation* op, mlir::Operation* replacement) override {
    noteChangeOf(op);
    ForwardingListener::notifyOperationReplaced(op, replacement);
  }
  void notifyOperationReplaced(mlir::Operation* op, mlir::ValueRange replacement) override {
    noteChangeOf(op);
    ForwardingListener::notifyOperationReplaced(op, replacement);
  }
  void notifyOperationErased(mlir::Operation* op) override {
    noteChangeOf(op);
    markErasedWithValues(op);
    if (op->getBlock() != nullptr && builder_.getInsertionPoint() == op->getIterator()) {
      builder_.setInsertionPointAfter(op);
    }
    if (!isSilent_) ForwardingListener::notifyOperationErased(op);
  }
  void notifyBlockErased(mlir::Block* block) override {
    noteChangeOf(block->getParentOp());
    markArgumentsErased(*block);
    if (builder_.getInsertionBlock() == block) builder_.clearInsertionPoint();
    if (!isSilent_) ForwardingListener::notifyBlockErased(block);
  }

 private:
  /// With the arguments of its blocks.
  void markErasedWithValues(mlir::Operation* op) {
    erased_.insert(op);
    for (const mlir::Value result : op->getResults()) erased_.insert(result.getAsOpaquePointer());
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) markArgumentsErased(block);
    }
  }

  /// Null stands for something that the rewrite did not create.
  void noteChangeOf(mlir::Operation* op) {
    announce();
    if (hasChangedOldIr_) return;
    while (op != nullptr && !created_.contains(op)) op = op->getParentOp();
    hasChangedOldIr_ = op == nullptr;
  }

  void noteCreated(mlir::Operation* op) {
    created_.insert(op);
    // What is new may have the address of something erased.
    if (erased_.empty()) return;
    erased_.erase(op);
    for (const mlir::Value result : op->getResults()) erased_.erase(result.getAsOpaquePointer());
  }

  void markArgumentsErased(mlir::Block& block) {
    for (const mlir::Value each : block.getArguments()) erased_.insert(each.getAsOpaquePointer());
  }

  mlir::OpBuilder& builder_;
  llvm::SmallSetVector<mlir::Operation*, 8> created_;
  llvm::SmallVector<mlir::Operation*, 8> unannounced_;
  llvm::SmallVector<mlir::Location, 8> touched_;
  /// Operations and values.
  llvm::SmallPtrSet<const void*, 16> erased_;
  bool hasChangedOldIr_ = false;
  bool hasAnnounced_ = false;
  bool isSilent_ = false;
};

}  // namespace pdlvm
