#include "pdlvm/engine/hosts/mlir/conversion_trial.h"

#include <mlir/IR/BuiltinOps.h>

#include <utility>
#include "pdlvm/engine/hosts/mlir/properties.h"
#include "pdlvm/engine/hosts/mlir/value_remapper.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {
namespace {

/// An operation before `place` that the driver does not hear of.
mlir::Operation* insertUser(mlir::Operation* place, mlir::ValueRange values) {
  mlir::OpBuilder silent(place);
  return mlir_versions::create<mlir::UnrealizedConversionCastOp>(silent, place->getLoc(),
                                                                 mlir::TypeRange(), values);
}

bool isCast(mlir::Operation* op) {
  return llvm::isa_and_present<mlir::UnrealizedConversionCastOp>(op);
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
  releaseCopies();
  start_->erase();
}

void ConversionTrial::deferRemoval(mlir::Operation* op,
                                   std::optional<mlir::ValueRange> replacements) {
  removals_.push_back({op, replacements ? insertUser(start_, *replacements) : nullptr});
  if (replacements) noteCasts(removals_.back().holder);
  // It is going, so it need not become legal.
  created_.erase(op);
}

bool ConversionTrial::legalize() {
  stopListening();
  copyCasts();
  // Legalizing one operation may replace others, so the next is looked for each time.
  const auto findNext = [&]() -> mlir::Operation* {
    for (mlir::Operation* op : listWithContents()) {
      if (created_.erase(op) && !isCast(op)) return op;
    }
    return nullptr;
  };
  while (mlir::Operation* op = findNext()) {
    announce(op);
    if (!mlir_versions::legalize(rewriter_, op)) return false;
  }
  const auto removesRoot = [&](const Removal& removal) { return removal.op == root_; };
  return !hasChangedRoot_ || llvm::any_of(removals_, removesRoot) || !isRootAlive() ||
         mlir_versions::legalize(rewriter_, root_);
}

void ConversionTrial::commit(
    const mlir::TypeConverter* converter,
    llvm::function_ref<void(mlir::Operation*, std::optional<mlir::ValueRange>)> remove) {
  // The patterns that have run meanwhile have taken our converter from the driver.
  mlir::PDLConversionConfig(converter).notifyRewriteBegin(rewriter_);
  for (mlir::Operation* op : listWithContents()) announce(op);
  for (mlir::Operation* copy : releaseCopies()) {
    const ValueRemapper::Values values =
        ValueRemapper::remap(rewriter_, converter, copy->getOperands());
    if (mlir::succeeded(values) &&
        llvm::equal(mlir::ValueRange(*values).getTypes(), copy->getResultTypes())) {
      copy->replaceAllUsesWith(*values);
    }
    if (copy->use_empty()) rewriter_.eraseOp(copy);
  }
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
  copyCasts();
  releaseHolders();
  llvm::SmallVector<mlir::Operation*> scrap = releaseCopies();
  const llvm::SmallVector<mlir::Operation*> inserted = listInserted();
  for (mlir::Operation* op : listWithContents()) announce(op);
  if (hasChangedOthers_ || !isRootAlive()) return false;
  if (hasChangedRoot_) {
    root_->setOperands(rootOperands_);
    root_->setDiscardableAttrs(rootAttributes_);
    copyProperties(rootProperties_.get(), root_);
  }
  rewriter_.setInsertionPoint(root_);
  llvm::erase_if(scrap, [&](mlir::Operation* copy) { return llvm::is_contained(inserted, copy); });
  llvm::append_range(scrap, inserted);
  for (mlir::Operation* op : llvm::reverse(scrap)) {
    if (op->use_empty()) {
      rewriter_.eraseOp(op);
    } else if (!isCast(op)) {
      return false;
    }
  }
  return true;
}

void ConversionTrial::notifyOperationInserted(mlir::Operation* op,
                                              mlir::OpBuilder::InsertPoint previous) {
  if (!previous.isSet()) {
    created_.insert(op);
    noteCasts(op);
    if (op->getNextNode() == root_ || unannounced_.contains(op->getParentOp())) {
      unannounced_.insert(op);
      return;
    }
  }
  hasChangedOthers_ |= !created_.contains(op);
  announce(op);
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
  noteCasts(op);
  ForwardingListener::notifyOperationModified(op);
}

void ConversionTrial::announce(mlir::Operation* op) {
  if (unannounced_.erase(op)) ForwardingListener::notifyOperationInserted(op, {});
}

void ConversionTrial::noteCasts(mlir::Operation* user) {
  for (const mlir::Value value : user->getOperands()) {
    mlir::Operation* cast = value.getDefiningOp();
    if (isCast(cast) && !created_.contains(cast) && !llvm::is_contained(rootOperands_, value) &&
        llvm::all_equal(cast->getUsers())) {
      newCasts_.insert(cast);
    }
  }
}

void ConversionTrial::copyCasts() {
  for (mlir::Operation* cast : newCasts_.takeVector()) {
    mlir::OpBuilder silent(cast);
    mlir::Operation* copy = mlir_versions::create<mlir::UnrealizedConversionCastOp>(
        silent, cast->getLoc(), cast->getResultTypes(), cast->getOperands());
    cast->replaceAllUsesWith(copy);
    rewriter_.eraseOp(cast);
    copyHolders_.push_back(insertUser(start_, copy->getResult(0)));
  }
}

llvm::SmallVector<mlir::Operation*> ConversionTrial::releaseCopies() {
  llvm::SmallSetVector<mlir::Operation*, 4> copies;
  for (mlir::Operation* holder : std::exchange(copyHolders_, {})) {
    if (mlir::Operation* copy = holder->getOperand(0).getDefiningOp(); isCast(copy))
      copies.insert(copy);
    holder->erase();
  }
  return llvm::to_vector(copies);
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

llvm::SmallVector<mlir::Operation*> ConversionTrial::listWithContents() const {
  llvm::SmallVector<mlir::Operation*> all;
  for (mlir::Operation* op : listInserted()) {
    op->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* each) { all.push_back(each); });
  }
  return all;
}

bool ConversionTrial::isRootAlive() const {
  const llvm::SmallVector<mlir::Operation*> inserted = listInserted();
  return (inserted.empty() ? start_ : inserted.back())->getNextNode() == root_;
}

}  // namespace pdlvm
