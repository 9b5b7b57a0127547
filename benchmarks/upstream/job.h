#pragma once

#include <string>

namespace mlir {
class FrozenRewritePatternSet;
class GreedyRewriteConfig;
class Operation;
class RewritePatternSet;
}  // namespace mlir

namespace pdlvm::upstream {

/// Region simplification is off, and by default so are folding and constant CSE, so that the output
/// shows only the patterns and the removal of dead operations.
struct Job {
  std::string input;
  /// If empty, the IR is only parsed and printed, which gives it upstream's spelling.
  std::string patterns;
  std::string output = "-";
  bool topDown = false;
  /// Turns on folding and constant CSE.
  bool fold = false;
  /// Runs the engine's own greedy driver, if it has one.
  bool ownDriver = false;
  /// Finds each operation's best match, applies none, and prints no IR.
  bool matchOnly = false;
  /// Verifies the IR before and after rewriting.
  bool verify = false;
  /// Prints the seconds of each phase to standard error, as one JSON object.
  bool timing = false;
};

enum class Outcome {
  kSuccess = 0,
  kBadFile = 1,
  kWrongUsage = 2,
  kNoFixedPoint = 3,
  kInvalidResult = 4,
};

/// What runs the patterns. The IR is MLIR's in any case.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Says whether it worked, and prints the reason if not.
  virtual bool load(const std::string& path, mlir::RewritePatternSet& set) = 0;
  /// Finds the best match of each operation in `root`. `set` is what was loaded.
  virtual void matchAll(mlir::Operation* root, const mlir::FrozenRewritePatternSet& set);
  /// Says whether the IR has settled.
  virtual bool runOwnDriver(mlir::Operation* root, const mlir::FrozenRewritePatternSet& set,
                            const mlir::GreedyRewriteConfig& config);
};

/// Upstream's own.
Engine& pdlEngine();

/// Does the set-up that all jobs share, ahead of the first.
void prepare();

/// Prints the IR in generic form. Frees nothing, since tearing down is no part of the job.
Outcome run(const Job& job, Engine& engine);

}  // namespace pdlvm::upstream
