#pragma once

#include <mlir/IR/Operation.h>

#include "pdlvm/engine/mlir/op_traits.h"

namespace pdlvm {

/// Proves cheaply that code is live, which nearly all is. MLIR's own analyses decide the rest.
class DeadCodeFilter {
 public:
  explicit DeadCodeFilter(OpTraitCache& traits) : traits_(traits) {}

  /// What `mlir::isOpTriviallyDead` gives.
  bool isTriviallyDead(mlir::Operation* op) { return isUnused(op) && wouldBeDead(op); }

  /// Only a branch or a graph region lets values that are all dead keep each other in use.
  bool mayHoldDeadCycle(mlir::Region& region);

  /// False only if `mlir::simplifyRegions` would change nothing in it.
  bool mayBeSimplified(mlir::Region& region, bool mergesBlocks);

  static bool branches(mlir::Region& region) { return !region.empty() && !region.hasOneBlock(); }

 private:
  static bool isUnused(mlir::Operation* op) {
    for (unsigned i = 0; i < op->getNumResults(); ++i) {
      if (!op->getResult(i).use_empty()) return false;
    }
    return true;
  }

  bool wouldBeDead(mlir::Operation* op);
  bool hasLastingEffect(mlir::Operation* op);
  bool mayHoldDeadOp(mlir::Region& region, bool mergesBlocks, size_t& numPhis);

  OpTraitCache& traits_;
};

}  // namespace pdlvm
