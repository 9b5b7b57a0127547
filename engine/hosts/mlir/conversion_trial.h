#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <mlir/IR/OwningOpRef.h>
#include <mlir/Transforms/DialectConversion.h>

#include <optional>

namespace pdlvm {

/// Rolls one rewrite back for a conversion that cannot.
///
/// Such a driver aborts the process if a pattern leaves anything that it cannot legalize. So the
/// rewrite's replacements and erasures wait, as they do with rollback, until all that it has
/// created is legal. Meanwhile this listens to the driver's rewriter, which hooks use too.
///
/// The driver takes all that is new for the work of the innermost pattern. When that fails it frees
/// the new casts, and when it succeeds it insists that the new operations become legal. So the
/// driver hears of each operation only when its turn comes, and copies stand in for its casts.
class ConversionTrial final : mlir::RewriterBase::ForwardingListener {
 public:
  /// `root` is in a block.
  ConversionTrial(mlir::ConversionPatternRewriter& rewriter, mlir::Operation* root);
  ConversionTrial(const ConversionTrial&) = delete;
  ConversionTrial& operator=(const ConversionTrial&) = delete;
  ~ConversionTrial() override;

  /// With no `replacements`, `op` is to be erased.
  void deferRemoval(mlir::Operation* op, std::optional<mlir::ValueRange> replacements);

  /// Legalizes what the rewrite has created, and the root if that was changed in place and stays.
  bool legalize();
  /// After `legalize` has succeeded: gives each removal, with the values that are now to be used.
  void commit(const mlir::TypeConverter* converter,
              llvm::function_ref<void(mlir::Operation*, std::optional<mlir::ValueRange>)> remove);
  /// False if the rewrite has changed more than the operands and attributes of its root.
  bool undo();

 private:
  struct Removal {
    mlir::Operation* op;
    /// Uses the replacements, and so follows them through legalization. Null for an erasure.
    mlir::Operation* holder;
  };

  void notifyOperationInserted(mlir::Operation* op, mlir::OpBuilder::InsertPoint previous) override;
  void notifyBlockInserted(mlir::Block* block, mlir::Region* previous,
                           mlir::Region::iterator previousPlace) override;
  void notifyOperationModified(mlir::Operation* op) override;

  /// The rewriter's own class hides this member, so that nobody takes its listener away.
  void setListener(mlir::OpBuilder::Listener* listener) {
    static_cast<mlir::OpBuilder&>(rewriter_).setListener(listener);
  }
  void stopListening() { setListener(driversListener_); }
  void releaseHolders();
  void announce(mlir::Operation* op);
  /// Notes the casts that the driver has made for `user`.
  void noteCasts(mlir::Operation* user);
  void copyCasts();
  /// Gives the copies, which then need not stay.
  llvm::SmallVector<mlir::Operation*> releaseCopies();
  /// The operations that have been put before the root.
  llvm::SmallVector<mlir::Operation*> listInserted() const;
  /// Each of those, and then what it holds.
  llvm::SmallVector<mlir::Operation*> listWithContents() const;
  /// A hook may have erased it.
  bool isRootAlive() const;

  mlir::ConversionPatternRewriter& rewriter_;
  mlir::OpBuilder::Listener* driversListener_;
  mlir::Operation* root_;
  mlir::Operation* afterRoot_;
  /// Stands before all that is created, since legalizing may erase any other operation.
  mlir::Operation* start_;
  llvm::SmallVector<mlir::Value> rootOperands_;
  mlir::DictionaryAttr rootAttributes_;
  /// Holds a copy of them.
  mlir::OwningOpRef<mlir::Operation*> rootProperties_;
  llvm::SmallPtrSet<mlir::Operation*, 8> created_;
  llvm::SmallPtrSet<mlir::Operation*, 8> unannounced_;
  llvm::SmallSetVector<mlir::Operation*, 4> newCasts_;
  /// A user for each copy of one of those, which follows it through legalization.
  llvm::SmallVector<mlir::Operation*, 4> copyHolders_;
  llvm::SmallVector<Removal, 2> removals_;
  bool hasChangedRoot_ = false;
  bool hasChangedOthers_ = false;
};

}  // namespace pdlvm
