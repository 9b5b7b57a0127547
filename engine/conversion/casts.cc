#include "pdlvm/engine/conversion/casts.h"

#include <tsl/robin_set.h>

#include <algorithm>
#include <ranges>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

/// Casts in a graph region can form a cycle.
constexpr size_t kMaxChainLength = 1000;

/// The cast whose results are exactly the operands of `cast`, or null.
const ir::Operation* findInputCast(const ir::Operation& cast) {
  if (cast.getNumOperands() == 0) return nullptr;
  const ir::Operation* input = cast.getOperand(0).getDefiningOp();
  return input != nullptr && input->getName() == cast.getName() &&
                 std::ranges::equal(input->getResults(), cast.getOperands())
             ? input
             : nullptr;
}

void bypass(const ir::Operation& cast) {
  const ir::Operation* link = &cast;
  for (size_t length = 0; link != nullptr && length < kMaxChainLength; ++length) {
    if (std::ranges::equal(link->getOperands(), cast.getResults(), {}, &ir::Value::getType,
                           &ir::Value::getType)) {
      if (std::ranges::count(link->getOperands(), &cast, &ir::Value::getDefiningOp) != 0) return;
      for (uint32_t i = 0; i < cast.getNumResults(); ++i) {
        cast.getResult(i).replaceAllUsesWith(link->getOperand(i));
      }
      return;
    }
    link = findInputCast(*link);
  }
}

}  // namespace

std::vector<ir::Operation*> reconcileUnrealizedCasts(std::span<ir::Operation* const> casts) {
  for (const ir::Operation* cast : std::views::reverse(casts)) bypass(*cast);

  // A cast leaves this set once something is known to need it, which in turn needs its inputs.
  tsl::robin_set<const ir::Operation*, ir::PointerHash> dead(casts.begin(), casts.end(),
                                                             2 * casts.size());
  const auto isNeeded = [&](ir::Value result) {
    return std::ranges::any_of(
        result.getUses(), [&](const ir::OpOperand& use) { return !dead.contains(use.getOwner()); });
  };
  std::vector<const ir::Operation*> needed;
  for (const ir::Operation* cast : casts) {
    if (std::ranges::any_of(cast->getResults(), isNeeded)) needed.push_back(cast);
  }
  while (!needed.empty()) {
    const ir::Operation* cast = needed.back();
    needed.pop_back();
    if (dead.erase(cast) == 0) continue;
    for (const ir::Value input : cast->getOperands()) needed.push_back(input.getDefiningOp());
  }

  std::vector<ir::Operation*> remaining;
  for (ir::Operation* cast : casts) {
    if (dead.contains(cast)) {
      cast->erase();
    } else {
      remaining.push_back(cast);
    }
  }
  return remaining;
}

void reconcileUnrealizedCasts(ir::Operation& root) {
  const ir::OperationName name = root.getContext().getOperationName(kUnrealizedCast);
  std::vector<ir::Operation*> casts;
  ir::walkPreOrder(root, [&](ir::Operation& op) {
    if (op.getName() == name) casts.push_back(&op);
  });
  reconcileUnrealizedCasts(casts);
}

}  // namespace pdlvm
