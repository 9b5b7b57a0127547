#include "pdlvm/analysis/explain/dead_code.h"

#include <vector>

#include "pdlvm/engine/rewrite/reachability.h"
#include "pdlvm/ir/definition/effects.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::explain {
namespace {

/// Marks what `op` holds as well. Whatever is marked already has had that done.
void markDead(const ir::Operation& op, DeadReason reason, DeadOperations& dead) {
  if (!dead.try_emplace(&op, reason).second) return;
  const DeadReason inner = reason == DeadReason::kUnreachable ? reason : DeadReason::kInsideDead;
  ir::walk(
      op, [&](const ir::Operation& each) { return dead.try_emplace(&each, inner).second; },
      [](const ir::Operation&) {});
}

void markUnreachable(const ir::Operation& parent, DeadOperations& dead) {
  for (const ir::Region& region : parent.getRegions()) {
    if (region.empty() || region.hasOneBlock()) continue;
    for (const ir::Block* block : findUnreachableBlocks(region)) {
      for (const ir::Operation& op : block->getOps()) markDead(op, DeadReason::kUnreachable, dead);
    }
  }
}

bool hasLiveUser(const ir::Operation& op, const DeadOperations& dead) {
  for (const ir::Value result : op.getResults()) {
    for (const ir::OpOperand& use : result.getUses()) {
      if (!dead.contains(use.getOwner())) return true;
    }
  }
  return false;
}

}  // namespace

DeadOperations findDeadOperations(const ir::Operation& root) {
  DeadOperations dead;
  ir::walkPreOrder(root, [&](const ir::Operation& op) { markUnreachable(op, dead); });
  std::vector<const ir::Operation*> all;
  ir::walkPostOrder(root, [&](const ir::Operation& op) { all.push_back(&op); });

  // In the driver's order, so that users mostly come before definitions.
  for (; !all.empty(); all.pop_back()) {
    const ir::Operation& op = *all.back();
    const bool mustStay = op.hasTrait(ir::Trait::kTerminator) || op.hasTrait(ir::Trait::kSymbol);
    if (mustStay || dead.contains(&op) || hasLiveUser(op, dead)) continue;
    if (ir::hasOnlyRemovableEffects(op)) {
      markDead(op, op.useEmpty() ? DeadReason::kUnused : DeadReason::kUsedByDead, dead);
    }
  }
  return dead;
}

}  // namespace pdlvm::explain
