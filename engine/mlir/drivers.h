#pragma once

#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <cstdint>
#include <memory>
#include <optional>

/// pdlvm's own drivers, on MLIR's operations. They run programs and C++ patterns alike, give the IR
/// that MLIR's drivers give, and tell a listener what those do.

namespace pdlvm {

class MlirPatternIndex;
struct MlirHistory;

/// What MLIR's own configuration lacks.
struct MlirRunOptions {
  /// For the whole run; one more rewrite is an error. The default is that of `pdlvm apply`.
  std::optional<uint64_t> maxRewrites = std::nullopt;
  /// Verifies after each rewrite, and names the pattern that breaks the IR.
  bool verifyEach = false;
  /// Reports an error if the iterations run out. Otherwise that is a silent failure, as in MLIR.
  bool mustSettle = false;
  /// For pdlvm's own passes.
  MlirHistory* history = nullptr;
};

/// How a greedy run has ended.
enum class GreedyOutcome : uint8_t {
  kUnchanged,
  kChanged,
  /// The iterations ran out. The IR is valid.
  kUnsettled,
  /// An error has been reported to the context.
  kFailed,
};

/// A frozen set, made ready for any number of runs. Copies share it, from any thread.
class MlirDriver {
 public:
  MlirDriver(mlir::MLIRContext* context, const mlir::FrozenRewritePatternSet& patterns);

  /// These two work on what the regions of `op` hold. For the first, `op` is isolated from above.
  GreedyOutcome applyGreedily(mlir::Operation* op, const mlir::GreedyRewriteConfig& config = {},
                              const MlirRunOptions& options = {}) const;
  /// A failure has been reported to the context.
  mlir::LogicalResult walk(mlir::Operation* op, mlir::RewriterBase::Listener* listener = nullptr,
                           const MlirRunOptions& options = {}) const;

  /// For pdlvm's own libraries.
  const MlirPatternIndex& getIndex() const { return *patterns_; }

 private:
  std::shared_ptr<const MlirPatternIndex> patterns_;
};

/// Takes the place of `mlir::applyPatternsGreedily`.
mlir::LogicalResult applyPatternsGreedily(mlir::Operation* op,
                                          const mlir::FrozenRewritePatternSet& patterns,
                                          const mlir::GreedyRewriteConfig& config = {},
                                          bool* changed = nullptr);

}  // namespace pdlvm
