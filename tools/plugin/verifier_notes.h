#pragma once

#include <mlir/IR/Diagnostics.h>

#include <mutex>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/engine/mlir/drivers.h"

namespace pdlvm::plugin {

/// Names the patterns behind an operation that the verifier rejects.
///
/// The pass manager verifies once the pass has returned, and verifying before that would take
/// longer than the rewriting. So this stays registered with the context, and adds notes to each
/// error at a location that a pattern has touched.
class VerifierNotes {
 public:
  explicit VerifierNotes(MlirDriver driver);

  /// From any thread.
  void add(llvm::ArrayRef<std::pair<mlir::Location, PatternId>> touched);

 private:
  void annotate(mlir::Diagnostic& error);

  MlirDriver driver_;
  std::mutex mutex_;
  std::vector<std::pair<mlir::Location, PatternId>> touched_;
  /// The size at which duplicates are next removed.
  size_t limit_ = size_t{1} << 20U;
  mlir::ScopedDiagnosticHandler handler_;
};

}  // namespace pdlvm::plugin
