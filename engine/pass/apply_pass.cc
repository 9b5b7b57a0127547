#include <optional>
#include <vector>

#include "pdlvm/engine/pass/passes.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/driver_options.h"

namespace pdlvm {
namespace {

class ApplyPass final : public PassWrapper<ApplyPass> {
 public:
  explicit ApplyPass(PatternLoader loader) : PassWrapper("apply"), loader_(std::move(loader)) {}

  void declareOptions(PassOptions& options) override {
    options.add("patterns", names_);
    options.add("disable-patterns", filter_.disabled);
    options.add("enable-patterns", filter_.enabled);
    options.add("skip-missing-hooks", filter_.skipsMissingHooks);
    options.addChoice("driver", options_.driver, {"greedy", "walk"});
    options.add("top-down", options_.topDown);
    options.add("fold", options_.fold);
    options.add("verify-each", options_.verifyEach);
    options.add("max-iterations", options_.maxIterations, /*least=*/1);
    options.add("max-rewrites", options_.maxRewrites);
    options.addChoice("on-limit", options_.onLimit, {"error", "stop"});
  }

  Status initialize(ir::Context& context) override {
    if (const Status usage = checkDriverOptions(options_, ""); !usage.ok()) {
      return Diagnostic("pass 'apply': " + usage.error().message);
    }
    auto patterns = std::make_shared<PatternSet>(context, filter_);
    PDLVM_TRY(loader_(names_, *patterns));
    PDLVM_TRY(patterns->checkFilter());
    if (names_.empty() && patterns->size() == 0 && !options_.fold) {
      return Diagnostic("pass 'apply' has nothing to do; give it the option patterns or fold");
    }
    patterns_ = std::move(patterns);
    return {};
  }

  bool needsSiblings() const override { return patterns_->reachesOut(); }

  Status runOnOperation(ir::Operation& op, PassOutput& /*output*/) const override {
    return runDriver(op, *patterns_, options_);
  }

  std::optional<Diagnostic> blame(const ir::VerifyError& broken) const override {
    return tryBlamePatterns(broken, *patterns_);
  }

 private:
  PatternLoader loader_;
  std::vector<std::string> names_;
  PatternFilter filter_;
  DriverOptions options_;
  std::shared_ptr<const PatternSet> patterns_;
};

}  // namespace

std::unique_ptr<Pass> createApplyPass(PatternLoader loader) {
  return std::make_unique<ApplyPass>(std::move(loader));
}

}  // namespace pdlvm
