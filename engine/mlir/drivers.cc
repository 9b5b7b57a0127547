#include "pdlvm/engine/mlir/drivers.h"

#include <mlir/IR/SymbolTable.h>
#include <mlir/IR/Threading.h>
#include <mlir/Interfaces/FunctionInterfaces.h>
#include <mlir/Transforms/WalkPatternRewriteDriver.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/greedy.h"
#include "pdlvm/engine/driver/walk.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/driver_host.h"

namespace pdlvm {
namespace {

using MlirGreedyDriver = driver::GreedyDriver<MlirDriverHost>;
using mlir_versions::GreedySettings;
using Regions = std::vector<mlir::Region*>;

/// Whether the run asks for what only MLIR's own driver does.
bool needsMlirsDriver(const MlirPatternIndex& patterns, const GreedySettings& settings) {
  return patterns.getSet().getPDLByteCode() != nullptr || settings.scope != nullptr ||
         settings.strictness != mlir::GreedyRewriteStrictness::AnyOp ||
         settings.maxNumRewrites != mlir::GreedyRewriteConfig::kNoLimit;
}

/// Whether the driver leaves `op` itself alone, and nothing inside it has to do with what is not.
bool isSelfContained(mlir::Operation& op, const MlirPatternIndex& patterns) {
  return llvm::isa<mlir::FunctionOpInterface>(op) && op.getNumOperands() == 0 &&
         op.getNumResults() == 0 && op.hasTrait<mlir::OpTrait::IsIsolatedFromAbove>() &&
         !patterns.hasPatternFor(op.getName());
}

/// The bodies of a module's functions, if the order in which their iterations interleave cannot
/// show. Then each is settled by itself: while it is in the cache, and on any thread.
std::optional<Regions> findIndependentRegions(mlir::Operation* root,
                                              const MlirPatternIndex& patterns,
                                              const MlirGreedyDriver::Config& config) {
  if (config.listener != nullptr || config.maxRewrites || patterns.mayLeaveFunction() ||
      root->getContext()->hasActionHandler() || root->getNumRegions() != 1 ||
      !root->getRegion(0).hasOneBlock()) {
    return std::nullopt;
  }
  Regions regions;
  for (mlir::Operation& op : root->getRegion(0).front()) {
    if (!isSelfContained(op, patterns)) return std::nullopt;
    for (mlir::Region& region : op.getRegions()) regions.push_back(&region);
  }
  return regions;
}

/// Some regions for one driver to settle, and what came of that.
struct Batch {
  Regions regions;
  GreedyOutcome outcome = GreedyOutcome::kUnchanged;
  Status status;
  MlirHistory history;
};

/// Enough to keep the threads busy, and few enough that a driver's memory is used many times.
std::vector<Batch> splitForThreads(const Regions& regions, mlir::MLIRContext& context) {
  constexpr size_t kBatchesPerThread = 8;
  const size_t count = context.isMultithreadingEnabled()
                           ? std::min(regions.size(), kBatchesPerThread * context.getNumThreads())
                           : 1;
  std::vector<Batch> batches(count);
  for (size_t i = 0; i < regions.size(); ++i) {
    batches[i * count / regions.size()].regions.push_back(regions[i]);
  }
  return batches;
}

MlirGreedyDriver::Config translate(const GreedySettings& settings, const MlirRunOptions& options) {
  // No limit is -1, which becomes the largest count.
  return {.topDown = settings.topDown,
          .maxIterations = static_cast<uint64_t>(settings.maxIterations),
          .maxRewrites = options.maxRewrites,
          .listener = settings.listener,
          .fold = settings.fold,
          .verifyEach = options.verifyEach,
          .cseConstants = settings.cseConstants,
          .onMaxIterations = options.mustSettle ? OnLimit::kError : OnLimit::kStop};
}

void reportAt(mlir::Operation* root, Diagnostic error) {
  if (error.position.line == 0) error.position = positionOf(root->getLoc());
  report(*root->getContext(), error);
}

}  // namespace

MlirDriver::MlirDriver(mlir::MLIRContext* context, const mlir::FrozenRewritePatternSet& patterns)
    : patterns_(std::make_shared<MlirPatternIndex>(context, patterns)) {}

GreedyOutcome MlirDriver::applyGreedily(mlir::Operation* op,
                                        const mlir::GreedyRewriteConfig& config,
                                        const MlirRunOptions& options) const {
  using enum GreedyOutcome;
  const GreedySettings settings = mlir_versions::read(config);
  if (needsMlirsDriver(*patterns_, settings)) {
    bool hasChanged = false;
    const bool hasSettled =
        mlir::applyPatternsGreedily(op, patterns_->getSet(), config, &hasChanged).succeeded();
    if (patterns_->hasFailedStandIn()) return kFailed;
    if (!hasSettled) return kUnsettled;
    return hasChanged ? kChanged : kUnchanged;
  }

  const MlirGreedyDriver::Config own = translate(settings, options);
  std::vector<Batch> batches(1);
  if (const std::optional<Regions> independent = findIndependentRegions(op, *patterns_, own)) {
    batches = splitForThreads(*independent, *op->getContext());
  } else {
    for (mlir::Region& region : op->getRegions()) batches.front().regions.push_back(&region);
  }
  static_cast<void>(mlir::failableParallelForEach(op->getContext(), batches, [&](Batch& batch) {
    MlirGreedyDriver driver(op, *patterns_, own, settings.simplification);
    if (options.history != nullptr) driver.attempts().recordIn(&batch.history);
    batch.status = driver.run({batch.regions.rbegin(), batch.regions.rend()});
    if (driver.hasEverChanged()) batch.outcome = driver.hasSettled() ? kChanged : kUnsettled;
    return mlir::success(batch.status.ok());
  }));

  GreedyOutcome outcome = kUnchanged;
  for (Batch& batch : batches) {
    if (!batch.status.ok()) {
      reportAt(op, std::move(batch.status.error()));
      return kFailed;
    }
    outcome = std::max(outcome, batch.outcome);
    if (options.history != nullptr) options.history->append(batch.history);
  }
  return outcome;
}

mlir::LogicalResult MlirDriver::walk(mlir::Operation* op, mlir::RewriterBase::Listener* listener,
                                     const MlirRunOptions& options) const {
  if (patterns_->getSet().getPDLByteCode() != nullptr) {
    mlir::walkAndApplyPatterns(op, patterns_->getSet(), listener);
    return mlir::failure(patterns_->hasFailedStandIn());
  }
  driver::WalkDriver<MlirDriverHost> driver(
      op, *patterns_,
      {.maxRewrites = options.maxRewrites, .listener = listener, .verifyEach = options.verifyEach});
  driver.attempts().recordIn(options.history);
  for (mlir::Region& region : op->getRegions()) {
    if (Status status = driver.run(&region); !status.ok()) {
      reportAt(op, std::move(status.error()));
      return mlir::failure();
    }
  }
  return mlir::success();
}

mlir::LogicalResult applyPatternsGreedily(mlir::Operation* op,
                                          const mlir::FrozenRewritePatternSet& patterns,
                                          const mlir::GreedyRewriteConfig& config, bool* changed) {
  const GreedyOutcome outcome = MlirDriver(op->getContext(), patterns).applyGreedily(op, config);
  if (changed != nullptr) *changed = outcome != GreedyOutcome::kUnchanged;
  return mlir::success(outcome <= GreedyOutcome::kChanged);
}

}  // namespace pdlvm
