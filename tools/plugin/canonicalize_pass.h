#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "tools/plugin/pattern_pass.h"

namespace pdlvm::plugin {

/// MLIR's `canonicalize` on pdlvm's driver, with its options and defaults, and with pattern files
/// beside the dialects' own patterns.
class CanonicalizePass final : public PatternPass {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CanonicalizePass)

  CanonicalizePass() : PatternPass(mlir::TypeID::get<CanonicalizePass>()) {}
  CanonicalizePass(const CanonicalizePass& other) : PatternPass(other) {}

  llvm::StringRef getName() const override { return "PdlvmCanonicalize"; }
  llvm::StringRef getArgument() const override { return "pdlvm-canonicalize"; }
  llvm::StringRef getDescription() const override {
    return "Canonicalize operations, also with PDLL, pdl, pdl_interp or pdlvm bytecode files";
  }

 protected:
  std::unique_ptr<Pass> clonePass() const override {
    return std::make_unique<CanonicalizePass>(*this);
  }

  mlir::LogicalResult initialize(mlir::MLIRContext* context) override {
    mlir::RewritePatternSet set(context);
    for (const mlir::Dialect* dialect : context->getLoadedDialects()) {
      dialect->getCanonicalizationPatterns(set);
    }
    for (mlir::RegisteredOperationName name : context->getRegisteredOperations()) {
      name.getCanonicalizationPatterns(set, context);
    }
    return link(std::move(set));
  }

  mlir::LogicalResult rewrite(MlirObserver* observer, MlirHistory& history) override {
    const mlir_versions::GreedySettings settings{.topDown = topDown_,
                                                 .simplification = regionSimplify_,
                                                 .maxIterations = maxIterations_,
                                                 .maxNumRewrites = maxNumRewrites_};
    const GreedyOutcome outcome =
        applyGreedily(observer, settings, {.verifyEach = verifyEach_, .history = &history});
    return mlir::failure(outcome == GreedyOutcome::kFailed ||
                         (outcome == GreedyOutcome::kUnsettled && testConvergence_));
  }

 private:
  Option<bool> verifyEach_{*this, "verify-each", cl::desc("Verify after each rewrite"),
                           cl::init(false)};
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
};

}  // namespace pdlvm::plugin
