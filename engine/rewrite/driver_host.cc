#include "pdlvm/engine/rewrite/driver_host.h"

#include <unordered_set>

#include "pdlvm/engine/rewrite/reachability.h"

namespace pdlvm {

void IrDriverHost::walkReachable(Scope scope, FunctionRef<void(ir::Operation*)> visit) {
  std::unordered_set<const ir::Block*> unreachable;
  const auto isReachable = [&](const ir::Operation& op) {
    return unreachable.empty() || !unreachable.contains(op.getBlock());
  };
  const auto enter = [&](ir::Operation& op) {
    // A run starts here, and no pattern of an earlier one is to be blamed.
    op.driverState().origin = 0;
    for (const ir::Region& region : op.getRegions()) {
      for (const ir::Block* block : findUnreachableBlocks(region)) unreachable.insert(block);
    }
    return isReachable(op);
  };
  enter(*scope);
  ir::walk(*scope, enter, [&](ir::Operation& op) {
    if (isReachable(op)) visit(&op);
  });
}

}  // namespace pdlvm
