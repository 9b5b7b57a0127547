#pragma once

#include <llvm/Support/raw_ostream.h>

#include <memory>
#include <string>

#include "pdlvm/engine/mlir/drivers.h"

namespace pdlvm {

struct MlirObservation;

/// Runs drivers on MLIR's operations, and keeps a trace or statistics of what they do, as `pdlvm
/// apply --trace --stats` does. It serves one run at a time.
class MlirObserver {
 public:
  explicit MlirObserver(MlirDriver driver);
  MlirObserver(const MlirObserver&) = delete;
  MlirObserver& operator=(const MlirObserver&) = delete;
  ~MlirObserver();

  /// `stream` must outlive this object.
  void enableTrace(llvm::raw_ostream& stream);
  void enableStatistics();

  /// These two are those of the driver.
  GreedyOutcome applyGreedily(mlir::Operation* op, const mlir::GreedyRewriteConfig& config = {},
                              const MlirRunOptions& options = {});
  mlir::LogicalResult walk(mlir::Operation* op, mlir::RewriterBase::Listener* listener = nullptr,
                           const MlirRunOptions& options = {});
  /// `run` runs one of MLIR's conversions on the driver's patterns, with the listener that it is
  /// given in its `ConversionConfig`.
  mlir::LogicalResult convert(
      llvm::function_ref<mlir::LogicalResult(mlir::RewriterBase::Listener*)> run,
      mlir::RewriterBase::Listener* listener = nullptr);

  /// Of all runs so far.
  std::string renderStatistics() const;

 private:
  std::unique_ptr<MlirObservation> state_;
};

}  // namespace pdlvm
