#include <optional>
#include <vector>

#include "engine/pass/passes.h"
#include "engine/rewrite/blame.h"
#include "engine/rewrite/drivers.h"

namespace pdlvm {
namespace {

class ApplyPass final : public PassWrapper<ApplyPass> {
 public:
  explicit ApplyPass(PatternLoader loader) : PassWrapper("apply"), loader_(std::move(loader)) {}

  void declareOptions(PassOptions& options) override {
    options.add("patterns", names_);
    options.addChoice("driver", driver_, {"greedy", "walk"});
    options.add("top-down", topDown_);
    options.add("fold", fold_);
    options.add("max-iterations", maxIterations_, /*least=*/1);
    options.add("max-rewrites", maxRewrites_);
  }

  Status initialize(ir::Context& context) override {
    if (driver_ == Driver::kWalk && (topDown_ || fold_ || maxIterations_)) {
      return Diagnostic(
          "pass 'apply': top-down, fold and max-iterations are for the greedy driver");
    }
    auto patterns = std::make_shared<PatternSet>(context);
    PDLVM_TRY(loader_(names_, *patterns));
    if (names_.empty() && patterns->size() == 0 && !fold_) {
      return Diagnostic("pass 'apply' has nothing to do; give it the option patterns or fold");
    }
    patterns_ = std::move(patterns);
    return {};
  }

  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    if (driver_ == Driver::kWalk) {
      return walkAndApplyPatterns(op, *patterns_, {.maxRewrites = maxRewrites_});
    }
    GreedyConfig config{.topDown = topDown_, .maxRewrites = maxRewrites_};
    config.maxIterations = maxIterations_.value_or(config.maxIterations);
    config.fold = fold_;
    return applyPatternsGreedily(op, *patterns_, config);
  }

  std::optional<Diagnostic> blame(const ir::VerifyError& broken) const override {
    return tryBlamePatterns(broken, *patterns_);
  }

 private:
  enum class Driver { kGreedy, kWalk };

  PatternLoader loader_;
  std::vector<std::string> names_;
  Driver driver_ = Driver::kGreedy;
  bool topDown_ = false;
  bool fold_ = false;
  std::optional<uint64_t> maxIterations_;
  std::optional<uint64_t> maxRewrites_;
  std::shared_ptr<const PatternSet> patterns_;
};

}  // namespace

std::unique_ptr<Pass> createApplyPass(PatternLoader loader) {
  return std::make_unique<ApplyPass>(std::move(loader));
}

}  // namespace pdlvm
