#include "ir/effects.h"

#include <vector>

#include "ir/block.h"

namespace pdlvm::ir {

bool isMemoryEffectFree(const Operation& op) {
  std::vector<const Operation*> pending;
  const auto mayBeFree = [&](const Operation& each) {
    if (!each.hasTrait(Trait::kRecursivelyPure)) return each.hasTrait(Trait::kPure);
    pending.push_back(&each);
    return true;
  };

  if (!mayBeFree(op)) return false;
  while (!pending.empty()) {
    const Operation& parent = *pending.back();
    pending.pop_back();
    for (const Region& region : parent.getRegions()) {
      for (const Block& block : region.getBlocks()) {
        for (const Operation& child : block.getOps()) {
          if (!mayBeFree(child)) return false;
        }
      }
    }
  }
  return true;
}

}  // namespace pdlvm::ir
