#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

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
  checkName(op);
  for (Expr& item : op.operands.items) checkExpr(item);
  checkParts(op, at);
  checkAttributes(op);
  for (Expr& item : op.types.items) checkExpr(item);

  const ods::Operation* definition = findOperation(op.name.text);
  const auto groupsFor = [&](const OpExpr::List& list, auto groups) {
    const bool isFlat =
        definition != nullptr && isFlatList(list.items, definition->name.getDefinition()->*groups);
    return isFlat ? nullptr : definition;
  };
  const ods::Operation* ofOperands = groupsFor(op.operands, &ir::OpDefinition::operands);
  if (ofOperands == nullptr && !isCreated) markSoleResults(op);
  if (op.isCommutative) checkCommutative(op, at);
  if (op.operands.isWritten || isCreated) checkGroups(op.operands, false, ofOperands, at);
  for (Expr& value : op.attributeValues) {
    convert(value, Type::Kind::kAttr);
    // A type that is matched is taken out of the attribute, and not put into one.
    if (!isCreated && value.type == Type::Kind::kType) value.convertedTo.reset();
  }
  if (op.types.isWritten) {
    checkGroups(op.types, true, groupsFor(op.types, &ir::OpDefinition::results), at);
  }
  return op.model ? op.model->type : Type::op(op.name.text);
}

void Checker::checkName(OpExpr& op) {
  if (section_ != Section::kRewrite) {
    if (!op.model) return;
    fail(op.name.at,
         "expected a name such as `dialect.op`; only a rewrite can name another operation here");
  }
  if (op.model) {
    checkExpr(*op.model);
    convert(*op.model, Type::Kind::kOp);
  } else if (op.name.text.empty()) {
    fail(op.name.at, op.alternatives.empty() ? "an operation that is created needs a name"
                                             : "an operation that is created has only one name");
  }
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
  if (op.operands.items.size() < 2) fail(at, "a commutative operation needs two operands");
  for (Expr& item : std::span(op.operands.items).first(2)) {
    item.mustBeSoleResult = item.type.kind == Type::Kind::kOp;
  }
}

void Checker::checkParts(OpExpr& op, Position at) {
  size_t given = 0;
  for (Expr& item : op.parts.items) {
    checkExpr(item);
    if (item.type != Type::Kind::kBlock) {
      convert(item, Type::Kind::kRegion);
      ++given;
    } else if (op.model) {
      fail(item.at, "an operation that is made again keeps its successors");
    }
  }
  // A list of successors alone says nothing of regions.
  if (!op.parts.isWritten || (given == 0 && !op.parts.items.empty())) return;
  const ir::OpDefinition* definition = context_.getOperationName(op.name.text).getDefinition();
  if (definition == nullptr) return;
  const std::vector<ir::RegionGroup>& groups = definition->regions;
  const auto singles =
      static_cast<size_t>(std::ranges::count(groups, ir::Arity::kSingle, &ir::RegionGroup::arity));
  if (given == singles || (given > singles && singles != groups.size())) return;
  fail(at, fmt::format("`{}` has {}{} region(s), but {} are given", definition->name,
                       singles != groups.size() ? "at least " : "", singles, given));
}

Type Checker::typeOf(BlockExpr& block, Position at) {
  const bool isCreated = section_ == Section::kRewrite;
  // The values of a new block mean nothing outside it, but a match may bind any within one.
  std::optional<Scopes::Guard> guard;
  if (isCreated) guard.emplace(scopes_);
  for (Expr& argument : block.arguments.items) {
    checkExpr(argument);
    convert(argument, Type::Kind::kValue);
  }
  if (isCreated) checkNewArguments(block);
  if (isCreated && block.allowsOthers) fail(at, "only a block that is matched can have `...`");

  std::vector<Statement>& statements = block.body.statements;
  bool isSound = true;
  for (Statement& statement : statements) {
    if (statement.kind > Statement::Kind::kLet) {
      fail(statement.at, "a block holds only operations, conditions and `let`");
    }
    isSound &= tryStatement(statement);
  }
  if (!isSound) failAsConsequence();
  if (!isCreated &&
      (statements.empty() || statements.back().subject.type.kind != Type::Kind::kOp)) {
    fail(statements.empty() ? at : statements.back().at,
         "a block that is matched must end with its terminator");
  }
  return Type::Kind::kRegion;
}

void Checker::checkNewArguments(const BlockExpr& block) {
  bool hasRange = false;
  for (const Expr& argument : block.arguments.items) {
    const auto* variable = std::get_if<Variable>(&argument.form);
    if (variable == nullptr || variable->constraints.size() != 1 ||
        !variable->constraints.front().typeOf) {
      fail(argument.at, "an argument of a new block needs a name and a type, as in `x: Value<t>`");
    }
    if (variable->type == Type::Kind::kValueRange && std::exchange(hasRange, true)) {
      fail(argument.at, "the arguments of a block may have one range at most");
    }
  }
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
