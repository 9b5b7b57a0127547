#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <cstdint>
#include <optional>

#include "pdlvm/engine/mlir/driver_run.h"
#include "pdlvm/engine/mlir/patterns.h"

namespace pdlvm::plugin {

/// Runs MLIR's greedy driver under the budgets of `pdlvm apply`. MLIR's own limit on rewrites
/// starts anew in each iteration, and does not see operations grow.
class BoundedDriver final : mlir::RewriterBase::Listener {
 public:
  BoundedDriver(mlir::Operation* root, const MlirPatterns& program,
                std::optional<uint64_t> maxRewrites, bool verifiesEach)
      : root_(root),
        verifiesEach_(verifiesEach),
        program_(program),
        rewriter_(root->getContext()),
        run_(maxRewrites) {
    if (maxRewrites) {
      rewrites_.limit = *maxRewrites;
      return;
    }
    rewrites_.limit = kBaseBudget;
    root->walk(
        [&](mlir::Operation* op) { rewrites_.limit += op != root ? kBudgetPerOperation : 0; });
    operands_.limit = rewrites_.limit * kOperandsPerRewrite;
  }

  /// A failure has been reported, here or by the pattern that caused it.
  mlir::LogicalResult run(const mlir::FrozenRewritePatternSet& set,
                          mlir::GreedyRewriteConfig config) {
    const bool hasSettled =
        mlir::applyPatternsGreedily(root_, set, config.setListener(this)).succeeded();
    if (rewrites_.isExceeded()) return blame(rewrites_, "rewrites");
    if (operands_.isExceeded()) return blame(operands_, "changed operands");
    if (program_.hasFailed()) return mlir::failure();
    if (hasSettled) return mlir::success();
    return mlir::emitError(root_->getLoc())
           << "rewriting did not settle within " << config.getMaxIterations() << " iteration(s)";
  }

 private:
  static constexpr uint64_t kBaseBudget = 1'000'000;
  static constexpr uint64_t kBudgetPerOperation = 10;
  static constexpr uint64_t kOperandsPerRewrite = 64;
  static constexpr uint64_t kStepsPerOperand = 8;
  /// Naming a pattern takes a second match, so it is done only for this many, past the budget.
  static constexpr unsigned kRewritesToWatch = 10;

  struct Budget {
    bool isSpent() const { return used >= limit; }
    bool isExceeded() const { return used > limit; }

    uint64_t limit = UINT64_MAX;
    uint64_t used = 0;
  };

  mlir::LogicalResult blame(const Budget& budget, llvm::StringRef unit) {
    mlir::InFlightDiagnostic error = mlir::emitError(root_->getLoc());
    error << "rewriting did not end within its budget of " << budget.limit << " " << unit;
    for (const llvm::StringRef name : firing_) {
      error.attachNote(rewriter_.getUnknownLoc()) << "pattern '" << name << "' was still firing";
    }
    return error;
  }

  void notifyPatternBegin(const mlir::Pattern& /*pattern*/, mlir::Operation* op) override {
    if (verifiesEach_ && !program_.hasFailed()) {
      suspect_ = program_.findBestMatch(op, rewriter_);
      scope_ = op->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>();
    }
    if (!rewrites_.isSpent() && !operands_.isExceeded()) return;
    if (program_.hasFailed()) return;
    watched_ = program_.findBestMatch(op, rewriter_);
    // Even one more rewrite of a growing operation could take too long.
    if (watched_ && operands_.isExceeded()) {
      firing_.insert(*watched_);
      program_.stop();
    }
  }

  void notifyPatternEnd(const mlir::Pattern& /*pattern*/, mlir::LogicalResult status) override {
    if (status.failed()) return;
    ++rewrites_.used;
    if (suspect_ && !program_.hasFailed() && mlir::verify(scope_).failed()) {
      mlir::emitError(scope_->getLoc()) << "pattern '" << *suspect_ << "' broke the IR";
      program_.stop();
    }
    if (!watched_) return;
    firing_.insert(*watched_);
    if (++numWatched_ == kRewritesToWatch) program_.stop();
  }

  void notifyOperationInserted(mlir::Operation* op,
                               mlir::OpBuilder::InsertPoint /*previous*/) override {
    run_.users.update(op);
    operands_.used += op->getNumOperands() + op->getNumResults();
    if (op->getNumOperands() <= kOperandsPerRewrite) return;
    // To erase an operation, MLIR's driver takes time quadratic in its repeats of one operand.
    const llvm::DenseSet<mlir::Value> distinct(op->operand_begin(), op->operand_end());
    const uint64_t repeats = op->getNumOperands() - distinct.size();
    operands_.used += repeats * repeats / kStepsPerOperand;
  }

  void notifyOperationModified(mlir::Operation* op) override {
    run_.users.update(op);
    ++operands_.used;
  }

  void notifyOperationErased(mlir::Operation* op) override { run_.users.remove(op); }

  mlir::Operation* root_;
  bool verifiesEach_;
  /// What to verify after the rewrite that is under way, and the pattern to blame.
  mlir::Operation* scope_ = nullptr;
  std::optional<llvm::StringRef> suspect_;
  const MlirPatterns& program_;
  mlir::PatternRewriter rewriter_;
  DriverRun run_;
  Budget rewrites_;
  Budget operands_;
  std::optional<llvm::StringRef> watched_;
  unsigned numWatched_ = 0;
  llvm::SetVector<llvm::StringRef> firing_;
};

}  // namespace pdlvm::plugin
