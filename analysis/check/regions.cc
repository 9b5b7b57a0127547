#include <fmt/core.h>

#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"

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

/// Keeping some regions and not others is a choice, unless the new operation is left with a gap.
bool dropsBody(const ir::Operation& old, const ir::Operation& created) {
  const RegionCount from = countRegions(old);
  const RegionCount to = countRegions(created);
  return from.moved < from.total && (from.moved == 0 || to.moved < to.total) &&
         !reachesHook(old, {"pdlvm.MoveRegion"}) && !isNamedLinalgOp(nameGivenBy(old));
}

std::string describeOperation(const ir::Operation& op) {
  const ir::OperationName name = nameGivenBy(op);
  return name ? fmt::format("`{}`", name.str()) : "an operation";
}

/// Whether giving it another operation's body can be right.
bool canTakeBody(const ir::Operation& created) {
  const ir::OperationName name = nameGivenBy(created);
  return name.getDefinition() == nullptr ||
         (!name.getDefinition()->regions.empty() && !isNamedLinalgOp(name));
}

void checkRemoval(const Rule& rule, const ir::Operation& removal, std::vector<Warning>& warnings) {
  const ir::Operation& old = *removal.getOperand(0).getDefiningOp();
  const ir::Operation* created = findHeir(removal);
  if (created == nullptr || !matcher::is(old, "pdl.operation") || !dropsBody(old, *created)) return;
  Diagnostic diagnostic(
      removal.getPosition(),
      fmt::format("{} drops the body of {}", rule.describe(), describeOperation(old)));
  if (canTakeBody(*created)) {
    diagnostic.addNote(created->getPosition(),
                       "to keep it, match it with `[body: Region]`, and give `[body]` here");
  }
  warnings.push_back({Kind::kDroppedRegion, std::move(diagnostic)});
}

/// `list` is the `pdlvm.regions` of a created operation.
void checkMoves(const Rule& rule, const ir::Operation& list, std::vector<Warning>& warnings) {
  const ir::Operation& created = *list.getOperand(0).getDefiningOp();
  if (!isNamedLinalgOp(nameGivenBy(created))) return;
  for (const ir::OpOperand& region : list.getOpOperands().subspan(1)) {
    for (const ir::OpOperand& use : region.get().getUses()) {
      const ir::Operation& source = *use.getOwner()->getOperand(0).getDefiningOp();
      if (nameGivenBy(source) == nameGivenBy(created)) continue;
      Diagnostic diagnostic(created.getPosition(),
                            fmt::format("{} gives {} the body of {}", rule.describe(),
                                        describeOperation(created), describeOperation(source)));
      diagnostic.addNote(
          source.getPosition(),
          "a named `linalg` operation computes what its body says, whatever its name");
      warnings.push_back({Kind::kForeignBody, std::move(diagnostic)});
    }
  }
}

}  // namespace

void checkRegions(std::span<const Rule> rules, std::vector<Warning>& warnings) {
  for (const Rule& rule : rules) {
    const ir::Operation& rewrite = matcher::rewriteOf(*rule.pattern);
    if (rewrite.getAttr("name")) continue;
    for (const ir::Operation& op : matcher::bodyOf(rewrite).getOps()) {
      if (matcher::is(op, "pdl.replace") || matcher::is(op, "pdl.erase")) {
        checkRemoval(rule, op, warnings);
      } else if (matcher::is(op, "pdlvm.regions")) {
        checkMoves(rule, op, warnings);
      }
    }
  }
}

}  // namespace pdlvm::check
