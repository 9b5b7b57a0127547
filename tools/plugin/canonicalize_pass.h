#pragma once

#include <cstdint>
#include <string>

#include "tools/plugin/pattern_pass.h"

namespace pdlvm::plugin {

/// MLIR's `canonicalize` on pdlvm's driver, with its options and defaults, and with pattern files
/// beside the dialects' own patterns.
class CanonicalizePass final : public PatternPass<CanonicalizePass> {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CanonicalizePass)

  CanonicalizePass() = default;
  CanonicalizePass(const CanonicalizePass& other) : PatternPass(other) {}

  llvm::StringRef getArgument() const override { return "pdlvm-canonicalize"; }
  llvm::StringRef getDescription() const override {
    return "Canonicalize operations, also with PDLL, pdl, pdl_interp or pdlvm bytecode files";
  }

 protected:
  llvm::StringRef getName() const override { return "PdlvmCanonicalize"; }

  mlir::LogicalResult initialize(mlir::MLIRContext* context) override {
    mlir::RewritePatternSet set(context);
    for (const mlir::Dialect* dialect : context->getLoadedDialects()) {
      dialect->getCanonicalizationPatterns(set);
    }
    for (mlir::RegisteredOperationName name : context->getRegisteredOperations()) {
      name.getCanonicalizationPatterns(set, context);
    }
    if (addPatternFiles(set).failed()) return mlir::failure();
    driver_.emplace(context, mlir::FrozenRewritePatternSet(std::move(set), disabled_, enabled_));
    return mlir::success();
  }

  void runOnOperation() override {
    mlir::GreedyRewriteConfig config;
    config.setUseTopDownTraversal(topDown_)
        .setRegionSimplificationLevel(regionSimplify_)
        .setMaxIterations(maxIterations_)
        .setMaxNumRewrites(maxNumRewrites_);
    const GreedyOutcome outcome =
        driver_->applyGreedily(getOperation(), config, {.verifyEach = verifyEach_});
    if (outcome == GreedyOutcome::kFailed ||
        (outcome == GreedyOutcome::kUnsettled && testConvergence_)) {
      signalPassFailure();
    }
  }

 private:
  Option<bool> topDown_{*this, "top-down", cl::desc("Start at the first operation, not the last"),
                        cl::init(true)};
  Option<RegionLevel> regionSimplify_{*this, "region-simplify",
                                      cl::desc("How far to simplify control flow"),
                                      cl::init(RegionLevel::Normal), describeRegionLevels()};
  Option<int64_t> maxIterations_{*this, "max-iterations",
                                 cl::desc("The most passes over the IR; -1 for no limit"),
                                 cl::init(10)};
  Option<int64_t> maxNumRewrites_{*this, "max-num-rewrites",
                                  cl::desc("The most rewrites in one of those; -1 for no limit"),
                                  cl::init(-1)};
  Option<bool> testConvergence_{*this, "test-convergence",
                                cl::desc("Fail if the iterations run out"), cl::init(false)};
  ListOption<std::string> disabled_{*this, "disable-patterns",
                                    cl::desc("The labels of patterns to leave out")};
  ListOption<std::string> enabled_{*this, "enable-patterns",
                                   cl::desc("The labels of the only patterns to use")};
};

}  // namespace pdlvm::plugin
