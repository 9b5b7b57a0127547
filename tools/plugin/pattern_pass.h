#pragma once

#include <mlir/Pass/Pass.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "pdlvm/engine/mlir/drivers.h"
#include "tools/plugin/compiled_patterns.h"

namespace pdlvm::plugin {

namespace cl = llvm::cl;
using RegionLevel = mlir::GreedySimplifyRegionLevel;

inline auto describeRegionLevels() {
  return cl::values(clEnumValN(RegionLevel::Disabled, "disabled", "Only erase unreachable blocks"),
                    clEnumValN(RegionLevel::Normal, "normal", "Also erase dead block arguments"),
                    clEnumValN(RegionLevel::Aggressive, "aggressive", "Also merge equal blocks"));
}

/// The base of the passes that take pattern files. It compiles and links them once for a pipeline.
template <class Derived>
class PatternPass : public mlir::PassWrapper<Derived, mlir::OperationPass<>> {
  using Base = mlir::PassWrapper<Derived, mlir::OperationPass<>>;

 public:
  using Fail = llvm::function_ref<mlir::LogicalResult(const llvm::Twine&)>;

  PatternPass() = default;
  /// MLIR copies the options' values.
  PatternPass(const PatternPass& other)
      : Base(other), driver_(other.driver_), compiled_(other.compiled_) {}

  mlir::LogicalResult initializeOptions(llvm::StringRef text, Fail fail) override {
    if (Base::initializeOptions(text, fail).failed()) return mlir::failure();
    PatternFiles files{{patterns_.begin(), patterns_.end()},
                       {includeDirectories_.begin(), includeDirectories_.end()}};
    if (!tablegen_.empty()) files.tablegen = tablegen_.getValue();
    compiled_ = std::make_shared<CompiledPatterns>(std::move(files));
    return mlir::success();
  }

  void getDependentDialects(mlir::DialectRegistry& registry) const override {
    if (patterns_.empty()) return;
    registry.addExtension(compiled_->id(), std::make_unique<DialectLoader>(compiled_));
  }

 protected:
  /// Adds the patterns of the files to `set`. A failure has been reported.
  mlir::LogicalResult addPatternFiles(mlir::RewritePatternSet& set) {
    if (patterns_.empty()) return mlir::success();
    mlir::MLIRContext& context = *set.getContext();
    const Result<Compilation>& compilation = compiled_->prepare(context);
    if (!compilation.ok()) {
      report(context, compilation.error());
      return mlir::failure();
    }
    for (const Diagnostic& warning : compilation->warnings) {
      report(context, warning, mlir::DiagnosticSeverity::Warning);
    }
    Result<MlirPatterns> added = addPatterns(set, compilation->program);
    if (added.ok()) return mlir::success();
    SourcePosition& at = added.error().position;
    if (at.file.empty() && patterns_.size() == 1) at.file = patterns_.front();
    report(context, added.error());
    return mlir::failure();
  }

  mlir::Pass::ListOption<std::string> patterns_{*this, "patterns", cl::desc("The pattern files")};
  mlir::Pass::Option<bool> verifyEach_{*this, "verify-each", cl::desc("Verify after each rewrite"),
                                       cl::init(false)};
  /// Set by `initialize`.
  std::optional<MlirDriver> driver_;

 private:
  mlir::Pass::ListOption<std::string> includeDirectories_{
      *this, "include-dirs", cl::desc("Also look for included files here")};
  mlir::Pass::Option<std::string> tablegen_{*this, "tablegen",
                                            cl::desc("The llvm-tblgen that reads .td files")};
  std::shared_ptr<CompiledPatterns> compiled_ = std::make_shared<CompiledPatterns>(PatternFiles());
};

}  // namespace pdlvm::plugin
