#include "pdlvm/analysis/check/rule.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "pdlvm/frontend/matcher/conditions.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::check {
namespace {

bool hasRangeBeforeEnd(const matcher::Values& list) {
  for (uint32_t i = 0; i + 1 < list.size(); ++i) {
    if (matcher::isRange(list[i])) return true;
  }
  return false;
}

}  // namespace

std::string Rule::describe(std::string_view ifUnnamed) const {
  const auto name = pattern->getAttrOfType<ir::StringAttr>("sym_name");
  return name ? fmt::format("`{}`", name.getValue()) : std::string(ifUnnamed);
}

Result<Rule> readRule(ir::Operation& pattern, uint32_t index, matcher::Questions& questions) {
  Result<matcher::Conditions> conditions = matcher::extractConditions(pattern, questions);
  PDLVM_TRY(conditions);
  const ir::Operation& rewrite = matcher::rewriteOf(pattern);
  Rule rule{.pattern = &pattern,
            .index = index,
            .benefit = pattern.getAttrOfType<ir::IntegerAttr>("benefit").getUInt(),
            .size = conditions->operations.size(),
            .root = conditions->rootName,
            .tests = std::move(conditions->tests),
            .mayDecline = static_cast<bool>(rewrite.getAttr("name"))};
  ir::walkPreOrder(pattern, [&](const ir::Operation& op) {
    if (matcher::is(op, "pdlvm.commutative")) {
      ++rule.numCommutative;
    } else if (matcher::is(op, "pdl.operation") && op.getParentOp() != &rewrite) {
      rule.expectsSegments |= hasRangeBeforeEnd(matcher::operandsOf(op)) ||
                              hasRangeBeforeEnd(matcher::resultTypesOf(op));
    } else if (matcher::is(op, "pdl.results") && op.getParentOp() != &rewrite) {
      const uint32_t group = matcher::resultIndexOf(op);
      rule.expectsSegments |= group != 0 && group != matcher::kAll;
    } else if (op.getName().str().starts_with("pdl.apply_native_")) {
      rule.mayDecline |= op.getParentOp() == &rewrite;
      rule.computes |= op.getNumResults() != 0;
    }
  });
  return rule;
}

bool goesBefore(const Rule& a, const Rule& b) {
  return std::tie(b.benefit, b.size, a.index) < std::tie(a.benefit, a.size, b.index);
}

ir::OperationName nameGivenBy(const ir::Operation& op) {
  const auto name = op.getAttrOfType<ir::StringAttr>("opName");
  return name ? op.getContext().getOperationName(name.getValue()) : ir::OperationName();
}

bool reachesHook(const ir::Operation& op, std::initializer_list<std::string_view> hooks) {
  return std::ranges::any_of(op.getResult(0).getUses(), [&](const ir::OpOperand& use) {
    if (!matcher::is(*use.getOwner(), "pdl.apply_native_rewrite")) return false;
    const auto hook = use.getOwner()->getAttrOfType<ir::StringAttr>("name");
    return !matcher::isLibraryHook(hook) || std::ranges::count(hooks, hook.getValue()) != 0;
  });
}

bool isNamedLinalgOp(ir::OperationName name) {
  constexpr std::string_view kWithOwnBody[] = {"linalg.generic", "linalg.map", "linalg.reduce"};
  return name && name.getDialect() == "linalg" && name.getDefinition() != nullptr &&
         !name.getDefinition()->regions.empty() &&
         std::ranges::count(kWithOwnBody, name.str()) == 0;
}

}  // namespace pdlvm::check
