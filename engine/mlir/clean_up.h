#pragma once

#include <mlir/IR/PatternMatch.h>
#include <mlir/Transforms/FoldUtils.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <optional>
#include <vector>

#include "pdlvm/engine/mlir/dead_code.h"
#include "pdlvm/engine/mlir/user_listener.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// The greedy driver's own changes to MLIR's operations. `driver::HostCleanUp` describes each
/// member. MLIR's own functions make the changes, but only where there is something to change.
class MlirCleanUp {
 public:
  MlirCleanUp(mlir::Operation* root, UserListener* listener, mlir::GreedySimplifyRegionLevel level)
      : listener_(listener), rewriter_(root->getContext(), listener), level_(level) {}

  void beginWalk(mlir::Region* scope, bool isFirstIteration);
  void visit(mlir::Operation* op) {
    for (mlir::Region& region : op->getRegions()) visit(region);
  }
  bool admitConstant(mlir::Operation* op) {
    return op->getNumOperands() != 0 || !traits_.of(op).isConstant || pool(op);
  }
  void endWalk() { constants_.reset(); }

  Result<bool> eraseUnreachableBlocks();
  bool isDead(mlir::Operation* op) { return deadCode_.isTriviallyDead(op); }
  Status erase(mlir::Operation* op) {
    rewriter_.eraseOp(op);
    return {};
  }
  Result<bool> fold(mlir::Operation* op);
  bool simplifyRegions(bool hasChanged);
  static void forget(mlir::Operation* /*op*/) {}

 private:
  void visit(mlir::Region& region);
  bool pool(mlir::Operation* constant);
  mlir::Attribute constantOf(mlir::Value value);
  bool materialize(mlir::Operation* op);
  bool simplify(llvm::MutableArrayRef<mlir::Region> regions);

  UserListener* listener_;
  mlir::IRRewriter rewriter_;
  mlir::GreedySimplifyRegionLevel level_;
  OpTraitCache traits_;
  DeadCodeFilter deadCode_{traits_};
  mlir::Region* scope_ = nullptr;
  std::optional<mlir::OperationFolder> constants_;
  /// The regions with several blocks, outermost first.
  std::vector<mlir::Region*> branchingRegions_;
  /// Whether the walk has met a region that could hold dead code which is not trivially dead.
  bool hasMetCycles_ = false;
  /// Kept between folds for their memory.
  llvm::SmallVector<mlir::Attribute> operands_;
  llvm::SmallVector<mlir::OpFoldResult> folded_;
  llvm::SmallVector<mlir::Value> replacements_;
};

}  // namespace pdlvm
