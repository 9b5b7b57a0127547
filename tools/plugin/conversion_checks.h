#pragma once

#include <mlir/Transforms/DialectConversion.h>

#include "pdlvm/engine/mlir/pattern_index.h"

/// What pdlvm's conversion driver sees to, and MLIR's does not.

namespace pdlvm::plugin {

/// `root`, and then the operations in unreachable blocks that `mustGo` picks.
llvm::SmallVector<mlir::Operation*> listRoots(mlir::Operation* root,
                                              llvm::function_ref<bool(mlir::Operation*)> mustGo);

/// The types that the unregistered branches pass and that their blocks take, before a conversion.
/// The verifier cannot tell whether those still agree after it.
class UnknownBranches {
 public:
  explicit UnknownBranches(mlir::Operation* root);

  /// Reports a branch whose blocks have changed while it has not.
  mlir::LogicalResult check() const;

 private:
  struct Types {
    explicit Types(mlir::Operation* branch);

    llvm::SmallVector<mlir::Type> passed;
    llvm::SmallVector<mlir::Type> taken;
  };

  mlir::Operation* root_;
  llvm::DenseMap<mlir::Operation*, Types> before_;
};

/// After a failure: remarks on the patterns for operations in `root` that the driver has left out,
/// since nothing can make what they create legal.
void reportDeadEnds(mlir::Operation* root, const MlirPatternIndex& patterns,
                    const mlir::ConversionTarget& target);

}  // namespace pdlvm::plugin
