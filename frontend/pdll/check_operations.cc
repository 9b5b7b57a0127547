#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/frontend/pdll/checker.h"

namespace pdlvm::pdll {
namespace {

/// Whether `items` can only be the values of `groups` one by one, as they would be with no include.
bool isFlatList(const std::vector<Expr>& items, const std::vector<ir::ValueGroup>& groups) {
  const auto singles =
      static_cast<size_t>(std::ranges::count(groups, ir::Arity::kSingle, &ir::ValueGroup::arity));
  const auto isRange = [](const Expr& item) {
    return item.type.kind == Type::Kind::kValueRange || item.type.kind == Type::Kind::kTypeRange ||
           item.type.kind == Type::Kind::kTuple;
  };
  const bool hasVariadic =
      std::ranges::count(groups, ir::Arity::kVariadic, &ir::ValueGroup::arity) != 0;
  return hasVariadic && items.size() > 1 && items.size() != groups.size() &&
         items.size() >= singles && std::ranges::none_of(items, isRange);
}

}  // namespace

Type Checker::typeOf(OpExpr& op, Position at) {
  const bool isCreated = section_ == Section::kRewrite;
  if (isCreated && op.name.text.empty()) {
    fail(op.name.at, "an operation that is created needs a name");
  }
  for (Expr& item : op.operands.items) checkExpr(item);
  checkRegions(op, at);
  checkAttributes(op);
  for (Expr& item : op.types.items) checkExpr(item);

  const ods::Operation* definition = findOperation(op.name.text);
  const auto groupsFor = [&](const OpExpr::List& list, auto groups) {
    const bool isFlat =
        definition != nullptr && isFlatList(list.items, definition->name.getDefinition()->*groups);
    return isFlat ? nullptr : definition;
  };
  const ods::Operation* ofOperands = groupsFor(op.operands, &ir::OpDefinition::operands);
  if (op.isCommutative) {
    checkCommutative(op, at);
  } else if (ofOperands == nullptr && !isCreated) {
    markSoleResults(op);
  }
  if (op.operands.isWritten || isCreated) checkGroups(op.operands, false, ofOperands, at);
  for (Expr& value : op.attributeValues) convert(value, Type::Kind::kAttr);
  if (op.types.isWritten) {
    checkGroups(op.types, true, groupsFor(op.types, &ir::OpDefinition::results), at);
  }
  return Type::op(op.name.text);
}

void Checker::checkAttributes(OpExpr& op) {
  if (op.attributeValues.empty()) return;
  const ir::OpDefinition* definition = context_.getOperationName(op.name.text).getDefinition();
  const auto constraintOn = [&](std::string_view name) -> const ir::AttributeConstraint* {
    if (definition == nullptr) return nullptr;
    for (const ir::AttributeDefinition& attribute : definition->attributes) {
      if (attribute.name.getValue() == name) return &attribute.constraint;
    }
    return nullptr;
  };
  for (size_t i = 0; i < op.attributeValues.size(); ++i) {
    checkExpr(op.attributeValues[i], constraintOn(op.attributeNames[i].text));
  }
}

void Checker::checkCommutative(OpExpr& op, Position at) const {
  if (section_ == Section::kRewrite) fail(at, "only a matched operation can be `commutative`");
  if (op.operands.items.size() != 2) fail(at, "a commutative operation needs two operands");
  for (Expr& item : op.operands.items) item.mustBeSoleResult = item.type.kind == Type::Kind::kOp;
}

void Checker::checkRegions(OpExpr& op, Position at) {
  if (!op.regions.isWritten) return;
  for (Expr& item : op.regions.items) {
    checkExpr(item);
    convert(item, Type::Kind::kRegion);
  }
  const ir::OpDefinition* definition = context_.getOperationName(op.name.text).getDefinition();
  if (definition == nullptr) return;
  const std::vector<ir::RegionGroup>& groups = definition->regions;
  const auto singles =
      static_cast<size_t>(std::ranges::count(groups, ir::Arity::kSingle, &ir::RegionGroup::arity));
  const size_t given = op.regions.items.size();
  if (given == singles || (given > singles && singles != groups.size())) return;
  fail(at, fmt::format("`{}` has {}{} region(s), but {} are given", definition->name,
                       singles != groups.size() ? "at least " : "", singles, given));
}

/// Without segment sizes, a range in a match takes all the operands that are left. So an operation
/// before the last operand can only match as a single value.
void Checker::markSoleResults(OpExpr& op) const {
  if (context_.getOperationName(op.name.text).hasTrait(ir::Trait::kAttrSizedOperands)) return;
  for (Expr& item : op.operands.items) {
    item.mustBeSoleResult = item.type.kind == Type::Kind::kOp && &item != &op.operands.items.back();
  }
}

void Checker::checkGroups(OpExpr::List& list, bool areTypes, const ods::Operation* op,
                          Position at) {
  const Type single = areTypes ? Type::Kind::kType : Type::Kind::kValue;
  const Type range = areTypes ? Type::Kind::kTypeRange : Type::Kind::kValueRange;
  std::vector<Expr>& items = list.items;

  // One item may stand for the whole list, and an unknown operation takes any grouping.
  if (items.size() == 1 || op == nullptr) {
    for (Expr& item : items) convert(item, item.mustBeSoleResult ? single : range);
    return;
  }

  const ir::OpDefinition& definition = *op->name.getDefinition();
  const std::vector<ir::ValueGroup>& groups = areTypes ? definition.results : definition.operands;
  const Hint hint{op->position, fmt::format("`{}` is defined here", definition.name)};
  if (items.empty() &&
      std::ranges::count(groups, ir::Arity::kSingle, &ir::ValueGroup::arity) == 0) {
    const bool needsGroups = section_ == Section::kRewrite && groups.size() > 1;
    list.emptyGroups = needsGroups ? static_cast<uint32_t>(groups.size()) : 0;
    return;
  }
  if (items.size() != groups.size()) {
    fail(at,
         fmt::format("`{}` has {} {} group(s), but {} are given", definition.name, groups.size(),
                     areTypes ? "result" : "operand", items.size()),
         hint.at, hint.text);
  }
  for (size_t i = 0; i < items.size(); ++i) {
    convert(items[i], groups[i].arity == ir::Arity::kVariadic ? range : single, hint);
  }
}

}  // namespace pdlvm::pdll
