#pragma once

#include <cstdint>
#include <memory>

#include "tools/plugin/pattern_pass.h"

namespace pdlvm::plugin {

/// `pdlvm apply` as a pass.
class ApplyPass final : public PatternPass {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ApplyPass)

  ApplyPass() : PatternPass(mlir::TypeID::get<ApplyPass>()) {}
  ApplyPass(const ApplyPass& other) : PatternPass(other) {}

  llvm::StringRef getName() const override { return "PdlvmApply"; }
  llvm::StringRef getArgument() const override { return "pdlvm-apply"; }
  llvm::StringRef getDescription() const override {
    return "Rewrite with PDLL, pdl, pdl_interp or pdlvm bytecode files";
  }

  mlir::LogicalResult initializeOptions(llvm::StringRef text, Fail fail) override {
    if (PatternPass::initializeOptions(text, fail).failed()) return mlir::failure();
    if (patterns_.empty()) return fail("pdlvm-apply needs the option patterns\n");
    if (maxIterations_ < 1) return fail("max-iterations must be at least 1\n");
    if (maxRewrites_ < kAutomatic) return fail("max-rewrites must be at least 0, or -1\n");
    if (!cseConstants_.hasValue()) cseConstants_ = fold_.getValue();
    if (kind_ == Driver::kWalk &&
        (topDown_ || fold_ || cseConstants_ || regionSimplify_ != RegionLevel::Disabled)) {
      return fail("top-down, fold, cse-constants and region-simplify are for the greedy driver\n");
    }
    return mlir::success();
  }

 protected:
  std::unique_ptr<Pass> clonePass() const override { return std::make_unique<ApplyPass>(*this); }

  mlir::LogicalResult initialize(mlir::MLIRContext* context) override {
    return link(mlir::RewritePatternSet(context));
  }

  mlir::LogicalResult rewrite(MlirObserver* observer, MlirHistory& history) override {
    MlirRunOptions options{.verifyEach = verifyEach_, .mustSettle = true, .history = &history};
    if (maxRewrites_ != kAutomatic) options.maxRewrites = static_cast<uint64_t>(maxRewrites_);
    if (kind_ == Driver::kWalk) {
      return observer != nullptr ? observer->walk(getOperation(), nullptr, options)
                                 : driver().walk(getOperation(), nullptr, options);
    }
    const mlir_versions::GreedySettings settings{.topDown = topDown_,
                                                 .fold = fold_,
                                                 .cseConstants = cseConstants_,
                                                 .simplification = regionSimplify_,
                                                 .maxIterations = maxIterations_};
    return mlir::failure(applyGreedily(observer, settings, options) == GreedyOutcome::kFailed);
  }

 private:
  enum class Driver : uint8_t { kGreedy, kWalk };

  static constexpr int64_t kAutomatic = -1;

  Option<Driver> kind_{
      *this, "driver", cl::desc("How operations are visited"), cl::init(Driver::kGreedy),
      cl::values(clEnumValN(Driver::kGreedy, "greedy", "Rewrite until nothing changes"),
                 clEnumValN(Driver::kWalk, "walk", "Visit each operation once"))};
  Option<bool> verifyEach_{*this, "verify-each", cl::desc("Verify after each rewrite"),
                           cl::init(false)};
  Option<bool> topDown_{*this, "top-down", cl::desc("Start at the first operation, not the last"),
                        cl::init(false)};
  Option<bool> fold_{*this, "fold", cl::desc("Fold operations"), cl::init(false)};
  Option<bool> cseConstants_{*this, "cse-constants",
                             cl::desc("Merge and hoist constants (default: as fold)"),
                             cl::init(false)};
  Option<RegionLevel> regionSimplify_{*this, "region-simplify",
                                      cl::desc("How far to simplify control flow"),
                                      cl::init(RegionLevel::Disabled), describeRegionLevels()};
  Option<int64_t> maxIterations_{*this, "max-iterations",
                                 cl::desc("The budget of passes over the IR"), cl::init(10)};
  Option<int64_t> maxRewrites_{
      *this, "max-rewrites", cl::desc("The budget of rewrites; -1 for one that grows with the IR"),
      cl::init(kAutomatic)};
};

}  // namespace pdlvm::plugin
