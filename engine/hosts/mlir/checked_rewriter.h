#pragma once

#include <fmt/core.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <mlir/IR/Iterators.h>
#include <mlir/IR/PatternMatch.h>
#include <mlir/Transforms/DialectConversion.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/engine/hosts/mlir/conversion_trial.h"
#include "pdlvm/engine/hosts/mlir/rewrite_tracker.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Null under any other driver. Only a conversion's rewriter claims to recover, even if it does
/// not.
inline mlir::ConversionPatternRewriter* asConversion(mlir::PatternRewriter& rewriter) {
  if (!rewriter.canRecoverFromRewriteFailure()) return nullptr;
  return static_cast<mlir::ConversionPatternRewriter*>(&rewriter);
}

/// Stands before a driver's rewriter for one rewrite. What MLIR only asserts becomes an error here,
/// whose message continues the words "pattern X", and the change is not made.
class CheckedRewriter final : public mlir::PatternRewriter {
 public:
  CheckedRewriter(mlir::PatternRewriter& driver, mlir::Operation* root,
                  const mlir::TypeConverter* converter = nullptr)
      : PatternRewriter(driver.getContext()),
        driver_(driver),
        conversion_(asConversion(driver)),
        converter_(converter),
        tracker_(*this, driver.getListener()) {
    setListener(&tracker_);
    if (conversion_ != nullptr && !mlir_versions::canRollBack(*conversion_) &&
        root->getBlock() != nullptr) {
      trial_ = std::make_unique<ConversionTrial>(*conversion_, root);
    }
  }

  /// What creates operations and goes to hooks. In a conversion they may count on its class.
  mlir::PatternRewriter& builder() { return conversion_ != nullptr ? driver_ : *this; }

  const RewriteTracker& tracker() const { return tracker_; }

  bool isRemoved(mlir::Operation* op) const {
    while (op != nullptr && !tracker_.isErased(op) && !removedInConversion_.contains(op)) {
      op = op->getParentOp();
    }
    return op != nullptr;
  }

  /// For the VM, which lets go of what it erases.
  Status replaceNow(mlir::Operation* op, mlir::ValueRange values) {
    if (!isLive(op) || !canUseInstead(op, values)) return std::move(error_);
    if (removedInConversion_.contains(op)) {
      fail(fmt::format("replaces '{}' after replacing or erasing it", nameOf(op)));
    } else if (splitAsConverted(op, values) || hasCount(op, values)) {
      remove(op, values);
    }
    return std::move(error_);
  }
  Status eraseNow(mlir::Operation* op) {
    if (canErase(op) && !removedInConversion_.contains(op)) remove(op, std::nullopt);
    return std::move(error_);
  }

  /// After a rewrite that has run to its end. False if a conversion that cannot roll back would be
  /// left with something illegal, and then the caller must undo the rewrite.
  bool commit() {
    if (!trial_) return true;
    if (!trial_->legalize()) return false;
    trial_->commit(converter_, [&](mlir::Operation* op, std::optional<mlir::ValueRange> values) {
      removeThroughDriver(op, values);
    });
    return true;
  }

  void replaceOp(mlir::Operation* op, mlir::ValueRange values) override {
    if (canReplace(op, values)) PatternRewriter::replaceOp(op, values);
  }
  void replaceOp(mlir::Operation* op, mlir::Operation* replacement) override {
    if (isLive(replacement) && canReplace(op, replacement->getResults())) {
      PatternRewriter::replaceOp(op, replacement);
    }
  }
  void replaceAllUsesWith(mlir::Value from, mlir::Value to) PDLVM_OVERRIDE_SINCE_22 {
    if (isLive(from) && isLive(to)) PatternRewriter::replaceAllUsesWith(from, to);
  }
  void replaceUsesWithIf(mlir::Value from, mlir::Value to,
                         llvm::function_ref<bool(mlir::OpOperand&)> predicate,
                         bool* allUsesReplaced) PDLVM_OVERRIDE_SINCE_22 {
    if (isLive(from) && isLive(to)) {
      PatternRewriter::replaceUsesWithIf(from, to, predicate, allUsesReplaced);
    }
  }

  /// A hook may hold on to what it erases, so the memory stays until `finish`.
  void eraseOp(mlir::Operation* op) override {
    if (!canErase(op)) return;
    op->walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>([&](mlir::Operation* each) {
      for (mlir::Region& region : each->getRegions()) {
        for (mlir::Block& block : region) tracker_.notifyBlockErased(&block);
      }
      tracker_.notifyOperationErased(each);
      for (mlir::OpOperand& operand : each->getOpOperands()) operand.drop();
    });
    op->dropAllReferences();
    op->remove();
    retired_.push_back(op);
  }
  void eraseBlock(mlir::Block* block) override {
    const auto isUsedOutside = [&](mlir::Value value) {
      return llvm::any_of(value.getUsers(), [&](mlir::Operation* user) {
        return block->findAncestorOpInBlock(*user) == nullptr;
      });
    };
    const bool isUsed = !block->hasNoPredecessors() ||
                        llvm::any_of(block->getArguments(), isUsedOutside) ||
                        llvm::any_of(*block, [&](mlir::Operation& op) {
                          return llvm::any_of(op.getResults(), isUsedOutside);
                        });
    if (isUsed) {
      fail("erases a block that is still used");
    } else {
      PatternRewriter::eraseBlock(block);
    }
  }

  void startOpModification(mlir::Operation* op) override {
    if (isLive(op)) driver_.startOpModification(op);
  }
  void finalizeOpModification(mlir::Operation* op) override {
    if (isLive(op)) withListener(&tracker_, [&] { driver_.finalizeOpModification(op); });
  }
  void cancelOpModification(mlir::Operation* op) override {
    if (isLive(op)) driver_.cancelOpModification(op);
  }

  /// Removes what the rewrite created, unless it has changed anything else, and says whether it
  /// did. A conversion that can roll back does so by itself.
  bool undo() {
    if (!isUndone_) isUndone_ = trial_ ? trial_->undo() : conversion_ != nullptr || eraseCreated();
    return *isUndone_;
  }
  bool isUndone() const { return isUndone_.value_or(false); }

  /// Ends the rewrite, and gives the first error that no caller has had. The driver goes on after
  /// an error, so then as much is undone as can be.
  Status finish(bool isSound) {
    if (!isSound || !error_.ok()) undo();
    for (mlir::Operation* op : retired_) {
      op->walk([&](mlir::Operation* each) { cutOffUses(each); });
    }
    tracker_.announce();
    // The driver has already heard of these.
    for (mlir::Operation* op : retired_) withListener(nullptr, [&] { driver_.eraseOp(op); });
    return std::move(error_);
  }

 private:
  using Parts = mlir_versions::Parts;

  bool eraseCreated() {
    if (tracker_.hasChangedOldIr()) return false;
    const llvm::SmallVector<mlir::Operation*> created = tracker_.withdrawCreated();
    for (mlir::Operation* op : llvm::reverse(created)) {
      if (tracker_.isErased(op)) continue;
      if (!op->use_empty()) return false;
      remove(op, std::nullopt);
    }
    return true;
  }

  static std::string_view nameOf(mlir::Operation* op) { return op->getName().getStringRef(); }

  bool fail(std::string message) {
    if (error_.ok()) error_ = Diagnostic(std::move(message));
    return false;
  }

  template <class Handle>
  bool isLive(Handle handle) {
    return (handle && !tracker_.isErased(handle)) || fail("uses something null or erased");
  }

  bool canReplace(mlir::Operation* op, mlir::ValueRange values) {
    return isLive(op) && hasCount(op, values) && canUseInstead(op, values);
  }

  bool hasCount(mlir::Operation* op, mlir::ValueRange values) {
    return values.size() == op->getNumResults() ||
           fail(fmt::format("replaces '{}', which has {} result(s), with {} value(s)", nameOf(op),
                            op->getNumResults(), values.size()));
  }

  /// Reads `values` as the parts that the converter splits the results into, if they can be.
  std::optional<Parts> splitAsConverted(mlir::Operation* op, mlir::ValueRange values) const {
    const bool countsAgree = values.size() == op->getNumResults();
    if (conversion_ == nullptr || converter_ == nullptr || (countsAgree && values.size() < 2)) {
      return std::nullopt;
    }
    Parts parts;
    for (const mlir::Value result : op->getResults()) {
      llvm::SmallVector<mlir::Type> types;
      if (mlir_versions::convertTypeOf(*converter_, result, types).failed() ||
          types.size() > values.size()) {
        return std::nullopt;
      }
      const mlir::ValueRange part = values.take_front(types.size());
      // Where one value for each result is a possible reading too, the types must decide.
      if (countsAgree && !llvm::equal(part.getTypes(), types)) return std::nullopt;
      parts.emplace_back(part.begin(), part.end());
      values = values.drop_front(types.size());
    }
    return values.empty() ? std::optional(std::move(parts)) : std::nullopt;
  }

  bool canUseInstead(mlir::Operation* op, mlir::ValueRange values) {
    return llvm::all_of(values, [&](mlir::Value value) {
      if (!isLive(value)) return false;
      if (value.getDefiningOp() == op) {
        return fail(fmt::format("replaces '{}' with its own result", nameOf(op)));
      }
      if (op->getNumRegions() == 0 || value.getParentBlock() == nullptr) return true;
      mlir::Operation* holder = value.getParentBlock()->getParentOp();
      return holder == nullptr || !op->isAncestor(holder) ||
             fail(fmt::format("replaces '{}' with a value from inside it", nameOf(op)));
    });
  }

  bool canErase(mlir::Operation* op) {
    if (!isLive(op)) return false;
    if (conversion_ != nullptr) return true;
    for (mlir::Operation* user : op->getUsers()) {
      // In a graph region, an operation or what it holds may use its results.
      if (op->isAncestor(user)) continue;
      return fail(fmt::format("erases '{}', which '{}' still uses", nameOf(op), nameOf(user)));
    }
    return true;
  }

  template <class Change>
  void withListener(mlir::OpBuilder::Listener* temporary, Change change) {
    mlir::OpBuilder::Listener* const original = driver_.getListener();
    driver_.setListener(temporary);
    change();
    driver_.setListener(original);
  }

  /// With no `values`, it erases. A conversion keeps `op` and its results for now.
  void remove(mlir::Operation* op, std::optional<mlir::ValueRange> values) {
    if (conversion_ == nullptr) {
      withListener(&tracker_, [&] { removeThroughDriver(op, values); });
      return;
    }
    removedInConversion_.insert(op);
    trial_ ? trial_->deferRemoval(op, values) : removeThroughDriver(op, values);
  }

  void removeThroughDriver(mlir::Operation* op, std::optional<mlir::ValueRange> values) {
    if (!values) {
      driver_.eraseOp(op);
    } else if (std::optional<Parts> parts = splitAsConverted(op, *values)) {
      mlir_versions::replaceWithParts(*conversion_, op, std::move(*parts));
    } else {
      driver_.replaceOp(op, *values);
    }
  }

  /// Gives a stand-in to whatever has come to use `erased` since it was erased.
  void cutOffUses(mlir::Operation* erased) {
    for (mlir::OpOperand& use : llvm::make_early_inc_range(erased->getUses())) {
      fail(fmt::format("uses '{}' after erasing it", nameOf(erased)));
      setInsertionPoint(use.getOwner());
      auto standIn = mlir_versions::create<mlir::UnrealizedConversionCastOp>(
          *this, erased->getLoc(), use.get().getType(), mlir::ValueRange());
      use.set(standIn.getResult(0));
    }
  }

  mlir::PatternRewriter& driver_;
  mlir::ConversionPatternRewriter* conversion_;
  const mlir::TypeConverter* converter_;
  RewriteTracker tracker_;
  llvm::SmallVector<mlir::Operation*, 4> retired_;
  llvm::SmallPtrSet<mlir::Operation*, 4> removedInConversion_;
  std::unique_ptr<ConversionTrial> trial_;
  /// Nothing until it has been tried.
  std::optional<bool> isUndone_;
  Status error_;
};

}  // namespace pdlvm
