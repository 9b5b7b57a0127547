// MLIR's headers are slow to compile, so this is the only unit here that includes them.
#include <llvm/Config/llvm-config.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Tools/Plugins/PassPlugin.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "tools/plugin/bounded_driver.h"
#include "tools/plugin/shared_patterns.h"

namespace pdlvm::plugin {
namespace {

namespace cl = llvm::cl;
using RegionLevel = mlir::GreedySimplifyRegionLevel;

class ApplyPass final : public mlir::PassWrapper<ApplyPass, mlir::OperationPass<>> {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ApplyPass)

  ApplyPass() = default;
  /// MLIR copies the options' values.
  ApplyPass(const ApplyPass& other)
      : PassWrapper(other), compiled_(other.compiled_), linked_(other.linked_) {}

  llvm::StringRef getArgument() const override { return "pdlvm-apply"; }
  llvm::StringRef getDescription() const override {
    return "Rewrite greedily with PDLL, pdl, pdl_interp or pdlvm bytecode files";
  }

  mlir::LogicalResult initializeOptions(
      llvm::StringRef text,
      llvm::function_ref<mlir::LogicalResult(const llvm::Twine&)> fail) override {
    if (PassWrapper::initializeOptions(text, fail).failed()) return mlir::failure();
    if (patterns_.empty()) return fail("pdlvm-apply needs the option patterns\n");
    if (maxIterations_ < 1) return fail("max-iterations must be at least 1\n");
    if (maxRewrites_ < kAutomatic) return fail("max-rewrites must be at least 0, or -1\n");
    if (!cseConstants_.hasValue()) cseConstants_ = fold_.getValue();

    PatternFiles files{{patterns_.begin(), patterns_.end()},
                       {includeDirectories_.begin(), includeDirectories_.end()}};
    if (!tablegen_.empty()) files.tablegen = tablegen_.getValue();
    compiled_ = std::make_shared<CompiledPatterns>(std::move(files));
    return mlir::success();
  }

  void getDependentDialects(mlir::DialectRegistry& registry) const override {
    registry.addExtension(compiled_->id(), std::make_unique<DialectLoader>(compiled_));
  }

 protected:
  llvm::StringRef getName() const override { return "PdlvmApply"; }

  mlir::LogicalResult initialize(mlir::MLIRContext* context) override {
    const Result<Compilation>& compilation = compiled_->prepare(*context);
    if (!compilation.ok()) {
      report(*context, compilation.error());
      return mlir::failure();
    }
    for (const Diagnostic& warning : compilation->warnings) {
      report(*context, warning, mlir::DiagnosticSeverity::Warning);
    }
    mlir::RewritePatternSet set(context);
    Result<MlirPatterns> added = addPatterns(set, compilation->program);
    if (!added.ok()) {
      SourcePosition& at = added.error().position;
      if (at.file.empty() && patterns_.size() == 1) at.file = patterns_.front();
      report(*context, added.error());
      return mlir::failure();
    }
    linked_ = std::make_shared<LinkedPatterns>(std::move(set), std::move(*added));
    return mlir::success();
  }

  void runOnOperation() override {
    mlir::GreedyRewriteConfig config;
    config.setUseTopDownTraversal(topDown_)
        .enableFolding(fold_)
        .enableConstantCSE(cseConstants_)
        .setRegionSimplificationLevel(regionSimplify_)
        .setMaxIterations(maxIterations_);
    std::optional<uint64_t> maxRewrites;
    if (maxRewrites_ != kAutomatic) maxRewrites = static_cast<uint64_t>(maxRewrites_);
    const auto drive = [&](const mlir::FrozenRewritePatternSet& set, const MlirPatterns& program) {
      return BoundedDriver(getOperation(), program, maxRewrites, verifyEach_).run(set, config);
    };
    if (linked_->run(drive).failed()) signalPassFailure();
  }

 private:
  static constexpr int64_t kAutomatic = -1;

  ListOption<std::string> patterns_{*this, "patterns", cl::desc("The pattern files")};
  ListOption<std::string> includeDirectories_{*this, "include-dirs",
                                              cl::desc("Also look for included files here")};
  Option<std::string> tablegen_{*this, "tablegen",
                                cl::desc("The llvm-tblgen that reads .td files")};
  Option<bool> topDown_{*this, "top-down", cl::desc("Start at the first operation, not the last"),
                        cl::init(false)};
  Option<bool> fold_{*this, "fold", cl::desc("Fold operations"), cl::init(false)};
  Option<bool> verifyEach_{*this, "verify-each", cl::desc("Verify after each rewrite"),
                           cl::init(false)};
  Option<bool> cseConstants_{*this, "cse-constants",
                             cl::desc("Merge and hoist constants (default: as fold)"),
                             cl::init(false)};
  Option<RegionLevel> regionSimplify_{
      *this, "region-simplify", cl::desc("How far to simplify control flow"),
      cl::init(RegionLevel::Disabled),
      cl::values(clEnumValN(RegionLevel::Disabled, "disabled", "Only erase unreachable blocks"),
                 clEnumValN(RegionLevel::Normal, "normal", "Also erase dead block arguments"),
                 clEnumValN(RegionLevel::Aggressive, "aggressive", "Also merge equal blocks"))};
  Option<int64_t> maxIterations_{*this, "max-iterations",
                                 cl::desc("The budget of passes over the IR"), cl::init(10)};
  Option<int64_t> maxRewrites_{
      *this, "max-rewrites", cl::desc("The budget of rewrites; -1 for one that grows with the IR"),
      cl::init(kAutomatic)};

  std::shared_ptr<CompiledPatterns> compiled_ = std::make_shared<CompiledPatterns>(PatternFiles());
  std::shared_ptr<LinkedPatterns> linked_;
};

}  // namespace
}  // namespace pdlvm::plugin

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "pdlvm", LLVM_VERSION_STRING,
          [] { mlir::PassRegistration<pdlvm::plugin::ApplyPass>(); }};
}
