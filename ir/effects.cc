#include "ir/effects.h"

#include <vector>

#include "ir/block.h"

namespace pdlvm::ir {
namespace {

/// Whether `op` and all that it runs is pure, and passes `test`.
template <class Test>
bool isPureThroughout(const Operation& op, Test test) {
  std::vector<const Operation*> pending;
  const auto mayBePure = [&](const Operation& each) {
    if (!test(each)) return false;
    if (!each.hasTrait(Trait::kRecursivelyPure)) return each.hasTrait(Trait::kPure);
    pending.push_back(&each);
    return true;
  };

  if (!mayBePure(op)) return false;
  while (!pending.empty()) {
    const Operation& parent = *pending.back();
    pending.pop_back();
    for (const Region& region : parent.getRegions()) {
      for (const Block& block : region.getBlocks()) {
        for (const Operation& child : block.getOps()) {
          if (!mayBePure(child)) return false;
        }
      }
    }
  }
  return true;
}

}  // namespace

bool isMemoryEffectFree(const Operation& op) {
  return isPureThroughout(
      op, [](const Operation& each) { return !each.hasTrait(Trait::kTouchesMemory); });
}

bool hasOnlyRemovableEffects(const Operation& op) {
  return isPureThroughout(op, [](const Operation&) { return true; });
}

}  // namespace pdlvm::ir
