#include "pdlvm/engine/mlir/clean_up.h"

#include <mlir/Transforms/RegionUtils.h>

#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {

void MlirCleanUp::beginWalk(mlir::Region* scope, bool /*isFirstIteration*/) {
  scope_ = scope;
  branchingRegions_.clear();
  hasMetCycles_ = false;
  visit(*scope);
}

void MlirCleanUp::visit(mlir::Region& region) {
  if (mlir_versions::kAvoidsUnreachableBlocks && DeadCodeFilter::branches(region)) {
    branchingRegions_.push_back(&region);
  }
  if (level_ != mlir::GreedySimplifyRegionLevel::Disabled && !hasMetCycles_) {
    hasMetCycles_ = deadCode_.mayHoldDeadCycle(region);
  }
}

bool MlirCleanUp::pool(mlir::Operation* constant) {
  const mlir::Attribute value = constantOf(constant->getResult(0));
  if (!value) return true;
  if (!constants_) constants_.emplace(rewriter_.getContext(), listener_);
  return constants_->insertKnownConstant(constant, value);
}

// Inner regions first, since erasing a block frees the regions in it.
Result<bool> MlirCleanUp::eraseUnreachableBlocks() {
  bool hasErased = false;
  for (; !branchingRegions_.empty(); branchingRegions_.pop_back()) {
    hasErased |= mlir::eraseUnreachableBlocks(rewriter_, *branchingRegions_.back()).succeeded();
  }
  return hasErased;
}

/// Null unless a constant defines `value`.
mlir::Attribute MlirCleanUp::constantOf(mlir::Value value) {
  const auto result = llvm::dyn_cast<mlir::OpResult>(value);
  if (!result || !traits_.of(result.getOwner()).isConstant) return {};
  folded_.clear();
  if (result.getOwner()->fold(/*operands=*/{}, folded_).failed() || folded_.empty()) return {};
  return llvm::dyn_cast<mlir::Attribute>(folded_.front());
}

Result<bool> MlirCleanUp::fold(mlir::Operation* op) {
  if (traits_.of(op).isConstant) return false;
  operands_.clear();
  for (mlir::OpOperand& operand : op->getOpOperands())
    operands_.push_back(constantOf(operand.get()));
  folded_.clear();
  if (op->fold(operands_, folded_).failed()) return false;
  if (folded_.empty()) {
    listener_->notifyOperationModified(op);
    return true;
  }
  if (!materialize(op)) return false;
  rewriter_.replaceOp(op, replacements_);
  return true;
}

/// Fills `replacements_`. If the dialect cannot make one of the constants, it leaves none behind.
bool MlirCleanUp::materialize(mlir::Operation* op) {
  const mlir::OpBuilder::InsertionGuard guard(rewriter_);
  rewriter_.setInsertionPoint(op);
  replacements_.clear();
  llvm::SmallVector<mlir::Operation*, 2> made;
  for (const auto [result, type] : llvm::zip_equal(folded_, op->getResultTypes())) {
    if (const auto value = llvm::dyn_cast<mlir::Value>(result)) {
      replacements_.push_back(value);
      continue;
    }
    mlir::Operation* constant = op->getDialect()->materializeConstant(
        rewriter_, llvm::cast<mlir::Attribute>(result), type, op->getLoc());
    if (constant == nullptr) {
      for (mlir::Operation* each : made) rewriter_.eraseOp(each);
      return false;
    }
    made.push_back(constant);
    replacements_.push_back(constant->getResult(0));
  }
  return true;
}

bool MlirCleanUp::simplify(llvm::MutableArrayRef<mlir::Region> regions) {
  const bool mergesBlocks = level_ == mlir::GreedySimplifyRegionLevel::Aggressive;
  const auto mayChange = [&](mlir::Region& each) {
    return deadCode_.mayBeSimplified(each, mergesBlocks);
  };
  return llvm::any_of(regions, mayChange) &&
         mlir::simplifyRegions(rewriter_, regions, mergesBlocks).succeeded();
}

bool MlirCleanUp::simplifyRegions(bool hasChanged) {
  // An iteration without a change has asked of every operation whether it is trivially dead.
  if (level_ == mlir::GreedySimplifyRegionLevel::Disabled || (!hasChanged && !hasMetCycles_)) {
    return false;
  }
  // Each function of a module is simplified only if it needs to be. A listener could tell that
  // from the order of the changes.
  const auto standsAlone = [&](mlir::Operation& op) {
    return op.getNumResults() == 0 && !isDead(&op) &&
           (op.getNumRegions() == 0 || op.hasTrait<mlir::OpTrait::IsIsolatedFromAbove>());
  };
  if (listener_->hasUser() || !scope_->hasOneBlock() || !llvm::all_of(scope_->front(), standsAlone))
    return simplify(*scope_);
  bool isSimplified = false;
  for (mlir::Operation& op : scope_->front()) isSimplified |= simplify(op.getRegions());
  return isSimplified;
}

}  // namespace pdlvm
