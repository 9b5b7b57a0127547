#pragma once

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/SetVector.h>
#include <mlir/IR/RegionGraphTraits.h>

namespace pdlvm {

/// In the region's order.
inline llvm::SetVector<mlir::Block*> findUnreachableBlocks(mlir::Region& region) {
  llvm::SetVector<mlir::Block*> unreachable;
  if (region.empty() || region.hasOneBlock()) return unreachable;
  const auto search = llvm::depth_first(&region.front());
  const llvm::SmallPtrSet<mlir::Block*, 8> reached(search.begin(), search.end());
  for (mlir::Block& block : region) {
    if (!reached.contains(&block)) unreachable.insert(&block);
  }
  return unreachable;
}

}  // namespace pdlvm
