#include "pdlvm/engine/hosts/mlir/conversion_trial.h"

#include <mlir/IR/BuiltinOps.h>

#include "pdlvm/engine/hosts/mlir/properties.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {
namespace {

/// An operation before `place` that the driver does not hear of.
mlir::Operation* insertUser(mlir::Operation* place, mlir::ValueRange values) {
  mlir::OpBuilder silent(place);
  return mlir_versions::create<mlir::UnrealizedConversionCastOp>(silent, place->getLoc(),
                                                                 mlir::TypeRange(), values);
}

void copyProperties(mlir::Operation* from, mlir::Operation* to) {
  if (from->getPropertiesStorageSize() != 0) to->copyProperties(from->getPropertiesStorage());
}

}  // namespace

ConversionTrial::ConversionTrial(mlir::ConversionPatternRewriter& rewriter, mlir::Operation* root)
    : ForwardingListener(rewriter.getListener()),
      rewriter_(rewriter),
      driversListener_(rewriter.getListener()),
      root_(root),
      afterRoot_(root->getNextNode()),
      start_(insertUser(root, {})),
      rootOperands_(root->getOperands()),
      rootAttributes_(root->getRawDictionaryAttrs()),
      rootProperties_(makeBare(root->getName(), root->getLoc())) {
  copyProperties(root, rootProperties_.get());
  setListener(this);
}

ConversionTrial::~ConversionTrial() {
  stopListening();
  releaseHolders();
  start_->erase();
}

void ConversionTrial::deferRemoval(mlir::Operation* op,
                                   std::optional<mlir::ValueRange> replacements) {
  removals_.push_back({op, replacements ? insertUser(start_, *replacements) : nullptr});
  // It is going, so it need not become legal.
  created_.erase(op);
}

bool ConversionTrial::legalize() {
  stopListening();
  // Legalizing one operation may replace others, so the next is looked for each time.
  const auto findNext = [&]() -> mlir::Operation* {
    for (mlir::Operation* op : listInserted()) {
      if (created_.erase(op) && !llvm::isa<mlir::UnrealizedConversionCastOp>(op)) return op;
    }
    return nullptr;
  };
  while (mlir::Operation* op = findNext()) {
    if (!mlir_versions::legalize(rewriter_, op)) return false;
  }
  const auto removesRoot = [&](const Removal& removal) { return removal.op == root_; };
  return !hasChangedRoot_ || llvm::any_of(removals_, removesRoot) || !isRootAlive() ||
         mlir_versions::legalize(rewriter_, root_);
}

void ConversionTrial::commit(
    llvm::function_ref<void(mlir::Operation*, std::optional<mlir::ValueRange>)> remove) {
  for (const Removal& removal : removals_) {
    if (removal.holder == nullptr) {
      remove(removal.op, std::nullopt);
    } else {
      remove(removal.op, llvm::SmallVector<mlir::Value>(removal.holder->getOperands()));
    }
  }
}

bool ConversionTrial::undo() {
  stopListening();
  releaseHolders();
  if (hasChangedOthers_ || !isRootAlive()) return false;
  if (hasChangedRoot_) {
    root_->setOperands(rootOperands_);
    root_->setDiscardableAttrs(rootAttributes_);
    copyProperties(rootProperties_.get(), root_);
  }
  rewriter_.setInsertionPoint(root_);
  for (mlir::Operation* op : llvm::reverse(listInserted())) {
    // The driver removes its own casts.
    if (llvm::isa<mlir::UnrealizedConversionCastOp>(op)) continue;
    if (!op->use_empty()) return false;
    rewriter_.eraseOp(op);
  }
  return true;
}

void ConversionTrial::notifyOperationInserted(mlir::Operation* op,
                                              mlir::OpBuilder::InsertPoint previous) {
  if (!previous.isSet()) created_.insert(op);
  hasChangedOthers_ |= !created_.contains(op);
  ForwardingListener::notifyOperationInserted(op, previous);
}

void ConversionTrial::notifyBlockInserted(mlir::Block* block, mlir::Region* previous,
                                          mlir::Region::iterator previousPlace) {
  hasChangedOthers_ |= previous != nullptr && !created_.contains(previous->getParentOp());
  ForwardingListener::notifyBlockInserted(block, previous, previousPlace);
}

void ConversionTrial::notifyOperationModified(mlir::Operation* op) {
  hasChangedRoot_ |= op == root_;
  hasChangedOthers_ |= op != root_ && !created_.contains(op);
  ForwardingListener::notifyOperationModified(op);
}

void ConversionTrial::releaseHolders() {
  for (; !removals_.empty(); removals_.pop_back()) {
    if (removals_.back().holder != nullptr) removals_.back().holder->erase();
  }
}

llvm::SmallVector<mlir::Operation*> ConversionTrial::listInserted() const {
  llvm::SmallVector<mlir::Operation*> inserted;
  for (mlir::Operation* op = start_->getNextNode();
       op != nullptr && op != root_ && op != afterRoot_; op = op->getNextNode()) {
    inserted.push_back(op);
  }
  return inserted;
}

bool ConversionTrial::isRootAlive() const {
  const llvm::SmallVector<mlir::Operation*> inserted = listInserted();
  return (inserted.empty() ? start_ : inserted.back())->getNextNode() == root_;
}

}  // namespace pdlvm
