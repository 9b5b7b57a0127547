#include "engine/rewrite/reachability.h"

#include <unordered_set>

namespace pdlvm {

std::vector<ir::Block*> findUnreachableBlocks(const ir::Region& region) {
  if (region.empty() || region.hasOneBlock()) return {};
  std::unordered_set<ir::Block*> reached = {region.getFirstBlock()};
  std::vector<ir::Block*> pending = {region.getFirstBlock()};
  while (!pending.empty()) {
    const ir::Operation* last = pending.back()->getLastOp();
    pending.pop_back();
    if (last == nullptr) continue;
    for (ir::Block* successor : last->getSuccessors()) {
      if (reached.insert(successor).second) pending.push_back(successor);
    }
  }

  std::vector<ir::Block*> unreachable;
  for (ir::Block& block : region.getBlocks()) {
    if (!reached.contains(&block)) unreachable.push_back(&block);
  }
  return unreachable;
}

}  // namespace pdlvm
