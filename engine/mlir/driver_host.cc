#include "pdlvm/engine/mlir/driver_host.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <mlir/IR/RegionGraphTraits.h>

#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {

void MlirDriverHost::walkReachable(Scope scope, FunctionRef<void(mlir::Operation*)> visit) {
  if (scope->empty()) return;
  const auto reached = llvm::depth_first(&scope->front());
  const llvm::SmallPtrSet<mlir::Block*, 8> reachable(reached.begin(), reached.end());
  for (mlir::Block& block : *scope) {
    if (mlir_versions::kAvoidsUnreachableBlocks && !reachable.contains(&block)) continue;
    for (mlir::Operation& op : block) {
      for (mlir::Region& region : op.getRegions()) walkReachable(&region, visit);
      visit(&op);
    }
  }
}

}  // namespace pdlvm
