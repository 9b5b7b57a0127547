#include "pdlvm/engine/mlir/driver_host.h"

#include "pdlvm/engine/hosts/mlir/reachability.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {

void MlirDriverHost::walkReachable(Scope scope, FunctionRef<void(mlir::Operation*)> visit) {
  const llvm::SetVector<mlir::Block*> unreachable = findUnreachableBlocks(*scope);
  for (mlir::Block& block : *scope) {
    if (mlir_versions::kAvoidsUnreachableBlocks && unreachable.contains(&block)) continue;
    for (mlir::Operation& op : block) {
      for (mlir::Region& region : op.getRegions()) walkReachable(&region, visit);
      visit(&op);
    }
  }
}

}  // namespace pdlvm
