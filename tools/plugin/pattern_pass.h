#pragma once

#include <mlir/Pass/Pass.h>

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/history.h"
#include "pdlvm/engine/mlir/patterns.h"
#include "tools/plugin/compiled_patterns.h"
#include "tools/plugin/pass_state.h"

namespace pdlvm::plugin {

namespace cl = llvm::cl;
using RegionLevel = mlir::GreedySimplifyRegionLevel;

inline auto describeRegionLevels() {
  return cl::values(clEnumValN(RegionLevel::Disabled, "disabled", "Only erase unreachable blocks"),
                    clEnumValN(RegionLevel::Normal, "normal", "Also erase dead block arguments"),
                    clEnumValN(RegionLevel::Aggressive, "aggressive", "Also merge equal blocks"));
}

/// The base of the passes that take pattern files. It compiles and links them once for a pipeline,
/// and has the options that choose and explain patterns.
class PatternPass : public mlir::OperationPass<> {
 public:
  using Fail = llvm::function_ref<mlir::LogicalResult(const llvm::Twine&)>;

  mlir::LogicalResult initializeOptions(llvm::StringRef text, Fail fail) override;
  void getDependentDialects(mlir::DialectRegistry& registry) const override;

 protected:
  explicit PatternPass(mlir::TypeID id) : OperationPass(id) {}
  /// MLIR copies the options' values.
  PatternPass(const PatternPass& other);

  /// Adds the patterns of the files to `set`, takes out all that the options disable, and readies
  /// the driver. A failure has been reported.
  mlir::LogicalResult link(mlir::RewritePatternSet set,
                           const mlir::TypeConverter* converter = nullptr);

  /// Changes the operation, through `observer` unless that is null. A failure has been reported.
  virtual mlir::LogicalResult rewrite(MlirObserver* observer, MlirHistory& history) = 0;
  void runOnOperation() final;

  /// After `link`.
  const MlirDriver& driver() const { return state_->driver; }
  VerifierNotes& notes() { return state_->notes; }
  GreedyOutcome applyGreedily(MlirObserver* observer, const mlir_versions::GreedySettings& settings,
                              const MlirRunOptions& options);

  ListOption<std::string> patterns_{*this, "patterns", cl::desc("The pattern files")};

 private:
  Result<bytecode::Program> selectProgram(mlir::MLIRContext& context,
                                          bytecode::PatternSelector& selector);
  void declareStatistics();
  mlir::LogicalResult explain();

  ListOption<std::string> includeDirectories_{*this, "include-dirs",
                                              cl::desc("Also look for included files here")};
  Option<std::string> tablegen_{*this, "tablegen",
                                cl::desc("The llvm-tblgen that reads .td files")};
  ListOption<std::string> disabled_{*this, "disable-patterns",
                                    cl::desc("Leave out the patterns with these names or files")};
  ListOption<std::string> enabled_{*this, "enable-patterns",
                                   cl::desc("Use only the patterns with these names or files")};
  Option<bool> skipsMissingHooks_{*this, "skip-missing-hooks",
                                  cl::desc("Leave out the patterns that need C++"),
                                  cl::init(false)};
  Option<bool> traces_{*this, "trace", cl::desc("Print each rewrite, or each step of a conversion"),
                       cl::init(false)};
  Option<bool> counts_{*this, "stats", cl::desc("Print each pattern's matches and rewrites"),
                       cl::init(false)};
  Option<bool> explains_{*this, "explain",
                         cl::desc("First say why each pattern does or does not match"),
                         cl::init(false)};
  Option<std::string> explainedPattern_{*this, "explain-pattern",
                                        cl::desc("Explain only this pattern")};
  Option<uint32_t> explainedLine_{*this, "explain-line", cl::desc("Explain only this line"),
                                  cl::init(0)};
  Option<bool> explainsAll_{*this, "explain-all",
                            cl::desc("Explain every failure, and not only the nearest"),
                            cl::init(false)};

  std::shared_ptr<CompiledPatterns> compiled_ = std::make_shared<CompiledPatterns>(PatternFiles());
  std::shared_ptr<PassState> state_;
  /// One for each pattern in bytecode.
  std::deque<Statistic> statistics_;
  std::vector<std::string> statisticNames_;
};

}  // namespace pdlvm::plugin
