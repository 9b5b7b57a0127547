#include "pdlvm/bytecode/emit/block_order.h"

#include <algorithm>

#include "pdlvm/bytecode/emit/address_map.h"

namespace pdlvm::bytecode {

Result<std::vector<ir::Block*>> orderBlocks(const ir::Region& region) {
  if (region.hasOneBlock() && region.getFirstBlock()->hasNoPredecessors()) {
    return std::vector{region.getFirstBlock()};
  }

  // Reverse post-order. What the search enters last comes out first, so it takes successors from
  // the back.
  struct Visit {
    ir::Block* block;
    uint32_t successorsLeft;
    bool isNoted;
  };
  std::vector<Visit> path;
  // Most blocks have one way in. They are never met twice, and need no entry here.
  AddressMap<bool> isOnPath;
  const auto isJoin = [](const ir::Block* block) {
    return block->isEntryBlock() || block->getFirstUse()->getNextUse() != nullptr;
  };
  const auto enter = [&](ir::Block* block) {
    const bool isNoted = isJoin(block);
    if (isNoted) isOnPath[block] = true;
    path.push_back({block, block->getLastOp()->getNumSuccessors(), isNoted});
  };

  std::vector<ir::Block*> order;
  enter(region.getFirstBlock());
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.successorsLeft == 0) {
      if (visit.isNoted) isOnPath[visit.block] = false;
      order.push_back(visit.block);
      path.pop_back();
      continue;
    }
    const ir::Operation* branch = visit.block->getLastOp();
    ir::Block* successor = branch->getSuccessor(--visit.successorsLeft);
    const auto seen = isJoin(successor) ? isOnPath.find(successor) : isOnPath.end();
    if (seen == isOnPath.end()) {
      enter(successor);
    } else if (seen->second) {
      return branch->error("closes a cycle, which might never end; loop with 'pdl_interp.foreach'");
    }
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace pdlvm::bytecode
