#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::pdll {
namespace {

const Call* asUnion(const Expr& expr) {
  const auto* call = std::get_if<Call>(&expr.form);
  return call != nullptr && call->op != nullptr && call->op->spelling == "|" ? call : nullptr;
}

}  // namespace

void Checker::resolveEnum(Expr& expr, const ir::AttributeConstraint* expected) const {
  const Expr* first = &expr;
  while (const Call* both = asUnion(*first)) first = &both->arguments.front();
  const ir::AttributeConstraint* owner =
      std::holds_alternative<EnumCase>(first->form) ? expected : enumNamedBy(*first);
  if (owner == nullptr || !owner->enumeration) return;

  const ir::Attribute value = ods::getEnumAttribute(context_, *owner, valueOfCases(expr, *owner));
  if (!value)
    fail(expr.at, "this enum's attribute cannot be worked out; write it as `attr<\"...\">`");
  expr.form = Literal{Literal::Kind::kAttribute, ir::toString(value)};
}

/// The enum of `Enum.a`. Null for any other expression.
const ir::AttributeConstraint* Checker::enumNamedBy(const Expr& expr) const {
  const auto* member = std::get_if<Member>(&expr.form);
  const auto* name = member != nullptr ? std::get_if<Reference>(&member->object->form) : nullptr;
  if (name == nullptr) return nullptr;
  const Scopes::Symbol& symbol = scopes_.find(name->name, member->object->at, "name");
  const auto* function = std::get_if<const Function*>(&symbol.declaration);
  if (function == nullptr) return nullptr;
  const std::optional<ir::AttributeConstraint>& cases = (*function)->cases;
  return cases ? &*cases : nullptr;
}

uint64_t Checker::valueOfCases(const Expr& expr, const ir::AttributeConstraint& owner) const {
  const ir::EnumDefinition& enumeration = *owner.enumeration;
  if (const Call* both = asUnion(expr)) {
    if (!enumeration.isFlags()) fail(expr.at, "`|` joins flags, and this enum's cases are not");
    return valueOfCases(both->arguments[0], owner) | valueOfCases(both->arguments[1], owner);
  }
  const auto* bare = std::get_if<EnumCase>(&expr.form);
  if (bare == nullptr && enumNamedBy(expr) != &owner)
    fail(expr.at, "expected a case of the same enum");
  const std::string& keyword = bare != nullptr ? bare->keyword : std::get<Member>(expr.form).name;
  const auto found =
      std::ranges::find(enumeration.cases, keyword, &ir::EnumDefinition::Case::keyword);
  if (found != enumeration.cases.end()) return found->value;
  Suggestion suggestion(keyword);
  for (const ir::EnumDefinition::Case& each : enumeration.cases) suggestion.consider(each.keyword);
  Diagnostic error = suggestion.addTo(Diagnostic(expr.at, ""));
  error.message =
      fmt::format("there is no case `{}`; expected {}", oneLine(keyword), enumeration.describe());
  throw Failure{std::move(error)};
}

Type Checker::typeOf(const EnumCase& form, Position at) {
  fail(at,
       fmt::format("the enum of `.{0}` is not known here; give it as an attribute of an operation "
                   "whose .td file is included, or name it, as in `SomeEnumAttr.{0}`",
                   oneLine(form.keyword)));
}

}  // namespace pdlvm::pdll
