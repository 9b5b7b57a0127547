#include <fmt/core.h>

#include <utility>

#include "analysis/check/checks.h"
#include "analysis/check/invariants.h"
#include "frontend/matcher/pdl_ops.h"

namespace pdlvm::check {
namespace {

struct RegionCount {
  uint32_t total = 0;
  /// Those that a rewrite takes from the operation, or gives to it.
  uint32_t moved = 0;
};

/// `op` is a `pdl.operation`, matched or created.
RegionCount countRegions(const ir::Operation& op) {
  const ir::Operation* list = matcher::findUser(op.getResult(0), "pdlvm.regions");
  if (list == nullptr) {
    const ir::OperationName name = nameGivenBy(op);
    const ir::OpDefinition* definition = name ? name.getDefinition() : nullptr;
    return {definition != nullptr ? countSingles(definition->regions) : 0};
  }
  RegionCount count{list->getNumOperands() - 1};
  for (const ir::OpOperand& region : list->getOpOperands().subspan(1)) {
    if (!region.get().hasOneUse()) ++count.moved;
  }
  return count;
}

/// The created operation whose results a `pdl.replace` hands on, or the last one before a
/// `pdl.erase`. Null if there is none.
const ir::Operation* findHeir(const ir::Operation& removal) {
  if (matcher::is(removal, "pdl.erase")) {
    const ir::Operation* before = removal.getPrevNode();
    while (before != nullptr && !matcher::is(*before, "pdl.operation")) {
      before = before->getPrevNode();
    }
    return before;
  }
  for (const ir::OpOperand& operand : removal.getOpOperands().subspan(1)) {
    const ir::Operation* source = operand.get().getDefiningOp();
    if (matcher::selectsResults(*source)) source = source->getOperand(0).getDefiningOp();
    if (matcher::is(*source, "pdl.operation") && source->getBlock() == removal.getBlock()) {
      return source;
    }
  }
  return nullptr;
}

/// A hook of the user's that is given the operation may move its regions.
bool reachesHook(const ir::Operation& op) {
  for (const ir::OpOperand& use : op.getResult(0).getUses()) {
    const ir::Operation& user = *use.getOwner();
    if (!matcher::is(user, "pdl.apply_native_rewrite")) continue;
    const std::string_view hook = user.getAttrOfType<ir::StringAttr>("name").getValue();
    if (!hook.starts_with("pdlvm.") || hook == "pdlvm.MoveRegion") return true;
  }
  return false;
}

/// Keeping some regions and not others is a choice, unless the new operation is left with a gap.
bool dropsBody(const ir::Operation& old, const ir::Operation& created) {
  const RegionCount from = countRegions(old);
  const RegionCount to = countRegions(created);
  return from.moved < from.total && (from.moved == 0 || to.moved < to.total) && !reachesHook(old);
}

}  // namespace

void checkRegions(std::span<const Rule> rules, std::vector<Warning>& warnings) {
  for (const Rule& rule : rules) {
    const ir::Operation& rewrite = matcher::rewriteOf(*rule.pattern);
    if (rewrite.getAttr("name")) continue;
    for (const ir::Operation& op : matcher::bodyOf(rewrite).getOps()) {
      if (!matcher::is(op, "pdl.replace") && !matcher::is(op, "pdl.erase")) continue;
      const ir::Operation& old = *op.getOperand(0).getDefiningOp();
      const ir::Operation* created = findHeir(op);
      if (created == nullptr || !matcher::is(old, "pdl.operation") || !dropsBody(old, *created)) {
        continue;
      }
      const ir::OperationName name = nameGivenBy(old);
      Diagnostic diagnostic(op.getPosition(),
                            fmt::format("{} drops the body of {}", rule.describe(),
                                        name ? fmt::format("`{}`", name.str()) : "an operation"));
      diagnostic.addNote(created->getPosition(),
                         "to keep it, match it with `[body: Region]`, and give `[body]` here");
      warnings.push_back({Kind::kDroppedRegion, std::move(diagnostic)});
    }
  }
}

}  // namespace pdlvm::check
