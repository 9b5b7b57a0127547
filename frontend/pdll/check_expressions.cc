#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::pdll {
namespace {

using enum Type::Kind;

Type typeOfFunction(const Function& function) {
  return function.isRewrite ? kRewrite : kConstraint;
}

std::optional<uint32_t> asIndex(std::string_view text) {
  int32_t index = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), index).ec != std::errc()) return {};
  return index;
}

bool isPastVariadicGroup(const ir::OpDefinition& definition, uint32_t number) {
  return number >= definition.results.size() &&
         std::ranges::count(definition.results, ir::Arity::kVariadic, &ir::ValueGroup::arity) != 0;
}

}  // namespace

void Checker::checkExpr(Expr& expr, const ir::AttributeConstraint* expected) {
  resolveEnum(expr, expected);
  expr.type = std::visit([&](auto& form) { return this->typeOf(form, expr.at); }, expr.form);
}

Type Checker::typeOf(const Literal& literal, Position at) const {
  if (literal.kind == Literal::Kind::kNumber)
    requireLibrary("a number outside `attr<\"...\">`", at);
  if (literal.kind == Literal::Kind::kString)
    requireLibrary("a string outside `attr<\"...\">`", at);
  return literal.kind == Literal::Kind::kType ? kType : kAttr;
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
  define(*function);
  return typeOfFunction(*function);
}

Type Checker::typeOf(Member& member, Position at) {
  checkExpr(*member.object);
  const Type& object = member.object->type;
  const std::optional<uint32_t> number = asIndex(member.name);

  const ir::OpDefinition* definition =
      object.opName.empty() ? nullptr : context_.getOperationName(object.opName).getDefinition();
  // As in upstream, a number means a group only with an include, and only if there is such a group.
  if (object.kind == kOp && number &&
      (findOperation(object.opName) == nullptr || isPastVariadicGroup(*definition, *number))) {
    member.index = *number;
    return kValue;
  }

  // The groups are looked up like the elements of a tuple.
  Type members = object.kind == kTuple ? object : Type();
  if (definition != nullptr) {
    member.isGroup = true;
    for (const ir::ValueGroup& group : definition->results) {
      members.elements.emplace_back(group.arity == ir::Arity::kVariadic ? kValueRange : kValue);
      members.labels.push_back(group.name);
    }
  }
  member.index = number.value_or(static_cast<uint32_t>(
      std::ranges::find(members.labels, member.name) - members.labels.begin()));
  if (member.index < members.elements.size()) return members.elements[member.index];

  Suggestion suggestion(member.name);
  for (const std::string& label : members.labels) suggestion.consider(label);
  const bool lacksDefinition = object.kind == kOp && !member.isGroup;
  if (lacksDefinition && !scopes_.knowsAllNames()) failAsConsequence();
  fail(at,
       fmt::format("`{}` has no member `{}`{}", object.str(), member.name,
                   lacksDefinition
                       ? "; results have names only if their operation's .td file is included"
                       : ""),
       suggestion);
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

}  // namespace pdlvm::pdll
