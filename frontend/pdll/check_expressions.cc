#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "frontend/pdll/checker.h"
#include "support/spelling.h"

namespace pdlvm::pdll {
namespace {

using enum Type::Kind;

Type typeOfFunction(const Function& function) {
  return function.isRewrite ? kRewrite : kConstraint;
}

/// The function that an expression names or defines, or null.
const Function* functionOf(const Expr& expr) {
  if (const auto* reference = std::get_if<Reference>(&expr.form)) return reference->function;
  const auto* definition = std::get_if<std::unique_ptr<Function>>(&expr.form);
  return definition != nullptr ? definition->get() : nullptr;
}

std::optional<uint32_t> asIndex(std::string_view text) {
  int32_t index = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), index).ec != std::errc()) return {};
  return index;
}

bool isSingle(const ir::ValueGroup& group) { return group.arity == ir::Arity::kSingle; }

}  // namespace

void Checker::checkExpr(Expr& expr) {
  expr.type = std::visit([&](auto& form) { return this->typeOf(form, expr.at); }, expr.form);
}

Type Checker::typeOf(const Literal& literal, Position /*at*/) {
  return literal.isType ? kType : kAttr;
}

Type Checker::typeOf(Reference& reference, Position at) {
  const Scopes::Symbol& symbol = scopes_.find(reference.name, at, "name");
  if (const auto* variable = std::get_if<const Variable*>(&symbol.declaration)) {
    reference.variable = *variable;
    return reference.variable->type;
  }
  if (const auto* function = std::get_if<const Function*>(&symbol.declaration)) {
    reference.function = *function;
    return typeOfFunction(**function);
  }
  fail(at, fmt::format("`{}` is a pattern, which is not a value", reference.name));
}

Type Checker::typeOf(Variable& variable, Position /*at*/) {
  checkVariable(variable);
  return variable.type;
}

Type Checker::typeOf(std::unique_ptr<Function>& function, Position /*at*/) {
  check(*function);
  return typeOfFunction(*function);
}

Type Checker::typeOf(Member& member, Position at) {
  checkExpr(*member.object);
  const Type& object = member.object->type;
  const std::optional<uint32_t> number = asIndex(member.name);

  // A defined operation's results are looked up like the elements of a tuple.
  Type members = object.kind == kTuple ? object : Type();
  if (const ods::Operation* op = findOperation(object.opName)) {
    member.isGroup = true;
    for (const ir::ValueGroup& group : op->name.getDefinition()->results) {
      members.elements.emplace_back(group.arity == ir::Arity::kVariadic ? kValueRange : kValue);
      members.labels.push_back(group.name);
    }
  } else if (object.kind == kOp && number) {
    member.index = *number;
    return kValue;
  }
  member.index = number.value_or(static_cast<uint32_t>(
      std::ranges::find(members.labels, member.name) - members.labels.begin()));
  if (member.index < members.elements.size()) return members.elements[member.index];

  Suggestion suggestion(member.name);
  for (const std::string& label : members.labels) suggestion.consider(label);
  const bool lacksDefinition = object.kind == kOp && !member.isGroup;
  fail(at, fmt::format("`{}` has no member `{}`{}", object.str(), member.name,
                       lacksDefinition ? "; results have names only if their operation's .td file "
                                         "is included"
                                       : suggestion.text()));
}

Type Checker::typeOf(Call& call, Position at) {
  checkExpr(*call.callee);
  for (Expr& argument : call.arguments) checkExpr(argument);
  call.function = functionOf(*call.callee);
  if (call.function == nullptr) {
    fail(at, fmt::format("this is `{}`, and only a `Constraint` or a `Rewrite` can be called",
                         call.callee->type.str()));
  }
  const Function& function = *call.function;
  if (function.isRewrite != (section_ == Section::kRewrite)) {
    fail(at, function.isRewrite ? "a `Rewrite` cannot be called while matching"
                                : "a `Constraint` cannot be called while rewriting");
  }
  if (call.isNegated && (function.isRewrite || function.body)) {
    fail(at, "`not` applies only to a native `Constraint`");
  }
  const Hint hint{function.name.at, "the function is defined here"};
  if (call.arguments.size() != function.parameters.size()) {
    fail(at,
         fmt::format("expected {} argument(s), but got {}", function.parameters.size(),
                     call.arguments.size()),
         hint.at, hint.text);
  }
  for (size_t i = 0; i < call.arguments.size(); ++i) {
    convert(call.arguments[i], function.parameters[i].type, hint);
  }
  return function.resultType;
}

Type Checker::typeOf(Tuple& tuple, Position /*at*/) {
  Type type;
  std::map<std::string_view, Position> seen;
  for (size_t i = 0; i < tuple.elements.size(); ++i) {
    const Name& label = tuple.labels[i];
    if (const auto [first, isNew] = seen.emplace(label.text, label.at);
        !isNew && !label.text.empty()) {
      fail(label.at, fmt::format("the label `{}` is used twice", label.text), first->second,
           "first here");
    }
    Expr& element = tuple.elements[i];
    checkExpr(element);
    if (element.type.isFunction() || element.type.kind == kTuple) {
      fail(element.at, fmt::format("a tuple cannot hold a `{}`", element.type.str()));
    }
    type.elements.push_back(element.type);
    type.labels.push_back(label.text);
  }
  return type;
}

Type Checker::typeOf(OpExpr& op, Position at) {
  const bool isCreated = section_ == Section::kRewrite;
  if (isCreated && op.name.text.empty()) {
    fail(op.name.at, "an operation that is created needs a name");
  }
  for (std::vector<Expr>* list : {&op.operands.items, &op.attributeValues, &op.types.items}) {
    for (Expr& item : *list) checkExpr(item);
  }

  const ods::Operation* definition = findOperation(op.name.text);
  if (definition == nullptr && !isCreated) markSoleResults(op);
  if (op.operands.isWritten || isCreated) checkGroups(op.operands, false, definition, at);
  for (Expr& value : op.attributeValues) convert(value, kAttr);
  if (op.types.isWritten) checkGroups(op.types, true, definition, at);
  return Type::op(op.name.text);
}

/// Without segment sizes, a range in a match takes all the operands that are left. So an operation
/// before the last operand can only match as a single value.
void Checker::markSoleResults(OpExpr& op) const {
  if (context_.getOperationName(op.name.text).hasTrait(ir::Trait::kAttrSizedOperands)) return;
  for (Expr& item : op.operands.items) {
    item.mustBeSoleResult = item.type.kind == kOp && &item != &op.operands.items.back();
  }
}

void Checker::checkGroups(OpExpr::List& list, bool areTypes, const ods::Operation* op,
                          Position at) {
  const Type single = areTypes ? kType : kValue;
  const Type range = areTypes ? kTypeRange : kValueRange;
  std::vector<Expr>& items = list.items;

  // One item may stand for the whole list, and an unknown operation takes any grouping.
  if (items.size() == 1 || op == nullptr) {
    for (Expr& item : items) convert(item, item.mustBeSoleResult ? single : range);
    return;
  }

  const ir::OpDefinition& definition = *op->name.getDefinition();
  const std::vector<ir::ValueGroup>& groups = areTypes ? definition.results : definition.operands;
  const Hint hint{op->position, fmt::format("`{}` is defined here", definition.name)};
  if (items.empty() && std::ranges::none_of(groups, isSingle)) {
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
