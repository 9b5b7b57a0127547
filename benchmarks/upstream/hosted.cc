#include <optional>

#include "benchmarks/upstream/command.h"
#include "pdlvm/engine/mlir/drivers.h"
#include "pdlvm/engine/mlir/patterns.h"

namespace pdlvm::upstream {
namespace {

/// pdlvm's VM on the MLIR host. Its patterns are a `.pdlbc` file.
class HostedEngine final : public Engine {
 public:
  bool load(const std::string& path, mlir::RewritePatternSet& set) override {
    Result<MlirPatterns> added = addPatternsFromFile(set, path);
    if (added.ok()) {
      patterns_ = *added;
    } else {
      llvm::errs() << path << ": error: " << added.error().message << "\n";
    }
    return added.ok();
  }

  void matchAll(mlir::Operation* root, const mlir::FrozenRewritePatternSet& /*set*/) override {
    mlir::PatternRewriter rewriter(root->getContext());
    root->walk([&](mlir::Operation* op) { patterns_->findBestMatch(op, rewriter); });
  }

  bool runOwnDriver(mlir::Operation* root, const mlir::FrozenRewritePatternSet& set,
                    const mlir::GreedyRewriteConfig& config) override {
    return pdlvm::applyPatternsGreedily(root, set, config).succeeded();
  }

 private:
  std::optional<MlirPatterns> patterns_;
};

}  // namespace
}  // namespace pdlvm::upstream

int main(int argc, char** argv) {
  pdlvm::upstream::HostedEngine engine;
  return pdlvm::upstream::runCommand(argc, argv, engine);
}
