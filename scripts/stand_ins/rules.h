#pragma once

// The linter runs without a build, so it reads this for the header that examples/mlir_tool
// generates.

#include "pdlvm/support/result.h"

namespace mlir {
class RewritePatternSet;
}  // namespace mlir

namespace pdlvm {
class MlirHooks;
class MlirPatterns;
}  // namespace pdlvm

pdlvm::Result<pdlvm::MlirPatterns> populateGeneratedPDLLPatterns(mlir::RewritePatternSet& patterns,
                                                                 const pdlvm::MlirHooks& hooks);
