#include <fmt/core.h>

#include <optional>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/analysis/check/sketcher.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::check {
namespace {

/// The constant type of a `pdl.type` or a `pdl.operand`. Null if it has none.
ir::Type constantTypeOf(ir::Value variable) {
  const ir::Operation& op = *variable.getDefiningOp();
  if (matcher::is(op, "pdl.operand") && op.getNumOperands() != 0) variable = op.getOperand(0);
  const auto constant = matcher::constantOf(variable).dynCast<ir::TypeAttr>();
  return constant ? constant.getValue() : ir::Type();
}

std::optional<std::string> findMisfit(const matcher::Values& list,
                                      const std::vector<ir::ValueGroup>& groups,
                                      std::string_view noun) {
  for (const ir::Value variable : list) {
    if (matcher::isRange(variable)) return std::nullopt;
  }
  const uint32_t singles = countSingles(groups);
  const bool isFixed = singles == groups.size();
  if (list.size() < singles || (isFixed && list.size() > singles)) {
    return fmt::format("has {}{} {}{}, not {}", isFixed ? "" : "at least ", singles, noun,
                       singles == 1 ? "" : "s", list.size());
  }
  for (uint32_t i = 0; isFixed && i < singles; ++i) {
    const ir::Type type = constantTypeOf(list[i]);
    if (!type || groups[i].type.admits(type)) continue;
    return fmt::format("needs {} {} to be {}, not `{}`", noun, i, groups[i].type.describe(),
                       ir::toString(type));
  }
  return std::nullopt;
}

std::optional<std::string> findMisfit(const ir::Operation& op, const ir::OpDefinition& definition) {
  const auto names = op.getAttrOfType<ir::ArrayAttr>("attributeValueNames").getValue();
  for (uint32_t i = 0; i < names.size(); ++i) {
    const ir::AttributeDefinition* attribute = findAttribute(&definition, names[i]);
    const ir::Attribute value = matcher::constantOf(matcher::attributesOf(op)[i]);
    if (attribute == nullptr || !value || attribute->constraint.admits(value)) continue;
    return fmt::format("needs `{}` to be {}, not `{}`", attribute->name.getValue(),
                       attribute->constraint.describe(), ir::toString(value));
  }
  if (auto misfit = findMisfit(matcher::resultTypesOf(op), definition.results, "result")) {
    return misfit;
  }
  // Its operands may stand the other way round.
  if (matcher::findUser(op.getResult(0), "pdlvm.commutative") != nullptr) return std::nullopt;
  return findMisfit(matcher::operandsOf(op), definition.operands, "operand");
}

/// Looks for a matched operation that its definition does not allow.
std::optional<Contradiction> findInvalidOperation(const Rule& rule) {
  for (const ir::Operation& op : matcher::bodyOf(*rule.pattern).getOps()) {
    const ir::OperationName name = nameGivenBy(op);
    if (!name || name.getDefinition() == nullptr) continue;
    if (const std::optional<std::string> misfit = findMisfit(op, *name.getDefinition())) {
      return {{op.getLoc(), fmt::format("`{}` {}", name.str(), *misfit)}};
    }
  }
  return std::nullopt;
}

/// Fills `live.sketches`. If no order can match, gives the reason for the written one.
std::optional<Contradiction> sketchOrders(LiveRule& live, const matcher::Questions& questions) {
  std::optional<Contradiction> first;
  for (Order order = 0; order < countOrders(*live.rule); ++order) {
    Sketcher sketcher(Sketch(), *live.rule, order, questions);
    std::optional<Contradiction> contradiction = sketcher.impose();
    if (!contradiction) live.sketches.push_back(std::move(sketcher).take());
    if (order == 0) first = std::move(contradiction);
  }
  return live.sketches.empty() && triesEveryOrder(*live.rule) ? first : std::nullopt;
}

}  // namespace

std::vector<LiveRule> findLiveRules(std::span<const Rule> rules,
                                    const matcher::Questions& questions,
                                    std::vector<Warning>& warnings) {
  std::vector<LiveRule> all;
  for (const Rule& rule : rules) {
    LiveRule live{&rule};
    std::optional<Contradiction> why = findInvalidOperation(rule);
    if (!why) why = sketchOrders(live, questions);
    if (!why) {
      all.push_back(std::move(live));
      continue;
    }
    Diagnostic diagnostic(rule.position(), rule.describe() + " can never match");
    diagnostic.addNote(why->location.isUnknown()
                           ? rule.position()
                           : why->location.getPosition(rule.pattern->getContext()),
                       std::move(why->reason));
    warnings.push_back({Kind::kNeverMatches, std::move(diagnostic)});
  }
  return all;
}

}  // namespace pdlvm::check
