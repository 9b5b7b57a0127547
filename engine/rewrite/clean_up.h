#pragma once

#include <optional>
#include <vector>

#include "pdlvm/engine/rewrite/constant_pool.h"
#include "pdlvm/engine/rewrite/dead_code_finder.h"
#include "pdlvm/engine/rewrite/rewriter.h"
#include "pdlvm/ir/fold.h"

namespace pdlvm {

/// The greedy driver's own changes to pdlvm's IR. `driver::HostCleanUp` describes each member.
class IrCleanUp {
 public:
  IrCleanUp(ir::Operation* root, Rewriter::Listener* listener)
      : rewriter_(root->getContext(), listener) {}

  void beginWalk(ir::Operation* scope, bool isFirstIteration);
  void visit(ir::Operation* op) {
    // No pattern of an earlier run is to be blamed.
    if (isFirstIteration_) op->driverState().origin = 0;
    for (ir::Region& region : op->getRegions()) {
      if (!region.empty() && !region.hasOneBlock()) branchingRegions_.push_back(&region);
    }
  }
  bool admitConstant(ir::Operation* op) { return constants_->admit(*op); }
  void endWalk();

  Result<bool> eraseUnreachableBlocks();
  bool isDead(const ir::Operation* op) { return deadCode_.isDead(*op); }
  Status erase(ir::Operation* op);
  /// Unlike `tryFold`, takes one step only: what was changed in place waits for its next turn.
  Result<bool> fold(ir::Operation* op);
  static bool simplifyRegions(bool /*hasChanged*/) { return false; }
  void forget(const ir::Operation* op) { deadCode_.forget(*op); }

 private:
  Status finishChange();

  Rewriter rewriter_;
  DeadCodeFinder deadCode_;
  std::optional<ConstantPool> constants_;
  bool isFirstIteration_ = false;
  /// The regions with several blocks, outermost first.
  std::vector<ir::Region*> branchingRegions_;
  /// Kept between folds for their memory.
  std::vector<ir::FoldResult> folded_;
  std::vector<ir::Value> replacements_;
};

}  // namespace pdlvm
