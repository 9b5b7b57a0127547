#include "pdlvm/engine/mlir/dead_code.h"
#include "pdlvm/engine/hosts/mlir/reachability.h"

#include <llvm/ADT/DenseSet.h>
#include <mlir/IR/RegionKindInterface.h>
#include <mlir/Interfaces/ControlFlowInterfaces.h>

namespace pdlvm {
namespace {

/// Counts the live phis, which are the arguments of blocks other than entry blocks. It follows
/// definitions back from the operations that have no user, all of which must be live.
class PhiLiveness {
 public:
  size_t countLive(mlir::Region& region) {
    region.walk([&](mlir::Operation* op) {
      if (op->use_empty()) markOperands(op);
    });
    size_t numLive = 0;
    while (!waiting_.empty()) {
      mlir::Value value = waiting_.pop_back_val();
      if (mlir::Operation* definer = value.getDefiningOp()) {
        markOperands(definer);
      } else if (!value.getParentBlock()->isEntryBlock()) {
        markIncoming(llvm::cast<mlir::BlockArgument>(value));
        numLive += region.isAncestor(value.getParentRegion()) ? 1 : 0;
      }
    }
    return numLive;
  }

 private:
  void mark(mlir::Value value) {
    if (value && live_.insert(value).second) waiting_.push_back(value);
  }

  /// What a branch passes on is live only if the phi is.
  void markOperands(mlir::Operation* op) {
    auto branch = op->hasSuccessors() ? llvm::dyn_cast<mlir::BranchOpInterface>(op) : nullptr;
    for (mlir::OpOperand& operand : op->getOpOperands()) {
      if (!branch || !branch.getSuccessorBlockArgument(operand.getOperandNumber())) {
        mark(operand.get());
      }
    }
  }

  void markIncoming(mlir::BlockArgument phi) {
    for (mlir::BlockOperand& edge : phi.getOwner()->getUses()) {
      if (auto branch = llvm::dyn_cast<mlir::BranchOpInterface>(edge.getOwner())) {
        mark(branch.getSuccessorOperands(edge.getOperandNumber())[phi.getArgNumber()]);
      }
    }
  }

  llvm::DenseSet<mlir::Value> live_;
  llvm::SmallVector<mlir::Value> waiting_;
};

}  // namespace

bool DeadCodeFilter::wouldBeDead(mlir::Operation* op) {
  return !traits_.of(op).isNeverDead && !hasLastingEffect(op) && mlir::wouldOpBeTriviallyDead(op);
}

bool DeadCodeFilter::hasLastingEffect(mlir::Operation* op) {
  const OpTraits traits = traits_.of(op);
  if (traits.hasNestedEffects) {
    // A loop's stores tend to come last.
    for (mlir::Region& region : op->getRegions()) {
      for (mlir::Block& block : region) {
        for (mlir::Operation& nested : llvm::reverse(block)) {
          if (hasLastingEffect(&nested)) return true;
        }
      }
    }
    return false;
  }
  if (!traits.declaresEffects) return true;
  // The effects on an operation's own results do not last.
  if (op->getNumResults() != 0) return false;
  llvm::SmallVector<mlir::MemoryEffects::EffectInstance, 2> effects;
  llvm::cast<mlir::MemoryEffectOpInterface>(op).getEffects(effects);
  return llvm::any_of(effects, [](const mlir::MemoryEffects::EffectInstance& each) {
    return !llvm::isa<mlir::MemoryEffects::Read>(each.getEffect());
  });
}

bool DeadCodeFilter::mayHoldDeadCycle(mlir::Region& region) {
  if (branches(region)) return true;
  return !region.empty() && mlir::mayBeGraphRegion(region) &&
         llvm::any_of(region.front(), [&](mlir::Operation& op) {
           return op.getNumResults() != 0 && wouldBeDead(&op);
         });
}

/// Takes the phis for live, and counts them.
bool DeadCodeFilter::mayHoldDeadOp(mlir::Region& region, bool mergesBlocks, size_t& numPhis) {
  if (branches(region) ? mergesBlocks || !findUnreachableBlocks(region).empty()
                       : mayHoldDeadCycle(region)) {
    return true;
  }
  for (mlir::Block& block : region) {
    if (!block.isEntryBlock()) numPhis += block.getNumArguments();
    for (mlir::Operation& op : block) {
      if (isTriviallyDead(&op)) return true;
      for (mlir::Region& nested : op.getRegions()) {
        if (mayHoldDeadOp(nested, mergesBlocks, numPhis)) return true;
      }
    }
  }
  return false;
}

bool DeadCodeFilter::mayBeSimplified(mlir::Region& region, bool mergesBlocks) {
  size_t numPhis = 0;
  return mayHoldDeadOp(region, mergesBlocks, numPhis) ||
         (numPhis != 0 && PhiLiveness().countLive(region) != numPhis);
}

}  // namespace pdlvm
