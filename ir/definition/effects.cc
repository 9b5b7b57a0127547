#include "pdlvm/ir/definition/effects.h"

#include <algorithm>
#include <vector>

#include "pdlvm/ir/block.h"

namespace pdlvm::ir {
namespace {

/// Whether `op` has an effect that its traits of purity leave out.
bool hasEffectOfItsOwn(const Operation& op) {
  const OpDefinition* definition = op.getDefinition();
  if (definition == nullptr) return true;
  const auto isMemRef = [](Value operand) {
    return !operand || getContainer(operand.getType()) == Container::kMemRef;
  };
  if (definition->traits.has(Trait::kWritesMemRefs) &&
      std::ranges::any_of(op.getOperands(), isMemRef)) {
    return true;
  }
  return definition->hasEffect != nullptr && definition->hasEffect(op);
}

/// Whether `op` and all that it runs is pure, and passes `test`.
template <class Test>
bool isPureThroughout(const Operation& op, Test test) {
  std::vector<const Operation*> pending;
  const auto mayBePure = [&](const Operation& each) {
    if (!isRemovableApartFromBody(each) || !test(each)) return false;
    if (each.getName().hasTrait(Trait::kRecursivelyPure)) pending.push_back(&each);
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

bool isRemovableApartFromBody(const Operation& op) {
  const OperationName name = op.getName();
  return (name.hasTrait(Trait::kPure) || name.hasTrait(Trait::kRecursivelyPure)) &&
         !hasEffectOfItsOwn(op);
}

bool isMemoryEffectFree(const Operation& op) {
  return isPureThroughout(
      op, [](const Operation& each) { return !each.getName().hasTrait(Trait::kTouchesMemory); });
}

bool hasOnlyRemovableEffects(const Operation& op) {
  return isPureThroughout(op, [](const Operation&) { return true; });
}

}  // namespace pdlvm::ir
