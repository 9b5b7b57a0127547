#include "pdlvm/engine/rewrite/reachability.h"

#include "pdlvm/ir/analysis/block_walk.h"

namespace pdlvm {

std::vector<ir::Block*> findUnreachableBlocks(const ir::Region& region) {
  if (region.empty() || region.hasOneBlock()) return {};
  ir::BlockWalker walker;
  walker.walkFrom(region.getFirstBlock(), [](ir::Block*) {}, [](ir::Block*) {});

  std::vector<ir::Block*> unreachable;
  for (ir::Block& block : region.getBlocks()) {
    if (!walker.hasSeen(&block)) unreachable.push_back(&block);
  }
  return unreachable;
}

}  // namespace pdlvm
