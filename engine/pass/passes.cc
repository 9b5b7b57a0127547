#include "pdlvm/engine/pass/passes.h"

#include <cstdint>
#include <limits>

#include "pdlvm/engine/conversion/casts.h"
#include "pdlvm/engine/pass/cse.h"
#include "pdlvm/engine/rewrite/drivers.h"

namespace pdlvm {
namespace {

class CsePass final : public PassWrapper<CsePass> {
 public:
  CsePass() : PassWrapper("cse") {}

  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    eliminateCommonSubexpressions(op);
    return {};
  }
};

class DcePass final : public PassWrapper<DcePass> {
 public:
  DcePass() : PassWrapper("dce") {}

  /// Removing what is dead is all that the greedy driver does without patterns, and that ends.
  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    return applyPatternsGreedily(op, PatternSet(op.getContext()),
                                 {.maxIterations = std::numeric_limits<uint64_t>::max()});
  }
};

class ReconcileCastsPass final : public PassWrapper<ReconcileCastsPass> {
 public:
  ReconcileCastsPass() : PassWrapper("reconcile-casts") {}

  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    reconcileUnrealizedCasts(op);
    return {};
  }
};

}  // namespace

std::unique_ptr<Pass> createCsePass() { return std::make_unique<CsePass>(); }

std::unique_ptr<Pass> createDcePass() { return std::make_unique<DcePass>(); }

std::unique_ptr<Pass> createReconcileCastsPass() { return std::make_unique<ReconcileCastsPass>(); }

void registerStandardPasses(PassRegistry& registry, PatternLoader loader) {
  registry.registerPass(createApplyPass(std::move(loader)));
  registry.registerPass(createCsePass());
  registry.registerPass(createDcePass());
  registry.registerPass(createReconcileCastsPass());
}

}  // namespace pdlvm
