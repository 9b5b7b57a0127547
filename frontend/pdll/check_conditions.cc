#include <fmt/core.h>

#include "pdlvm/frontend/pdll/checker.h"

namespace pdlvm::pdll {
namespace {

/// A name or a sum has a value whenever it can be computed, so as a condition it would say nothing.
bool canFail(const Expr& expr) {
  if (const auto* call = std::get_if<Call>(&expr.form)) {
    return call->op == nullptr || call->op->precedence == kComparison;
  }
  if (const auto* loop = std::get_if<Comprehension>(&expr.form)) {
    return loop->kind != Comprehension::Kind::kList;
  }
  return std::holds_alternative<Logical>(expr.form) || std::holds_alternative<Is>(expr.form) ||
         std::holds_alternative<OpExpr>(expr.form);
}

}  // namespace

void Checker::requireMatch(std::string_view what, Position at) const {
  if (section_ == Section::kRewrite) {
    fail(at, fmt::format("{} belongs in the match, not in the rewrite", what));
  }
}

void Checker::checkCondition(Expr& expr) {
  checkExpr(expr);
  if (!canFail(expr)) {
    fail(expr.at, "expected a condition, such as a comparison or a call of a `Constraint`");
  }
}

Type Checker::typeOf(Is& form, Position at) {
  requireMatch("`is`", at);
  checkExpr(*form.subject);
  checkExpr(*form.pattern);
  const Type& subject = form.subject->type;
  if (subject.kind > Type::Kind::kValueRange) {
    fail(at, fmt::format("`is` cannot match a `{}`", subject.str()));
  }
  convert(*form.pattern, subject.kind);
  // It stands for the pattern as that is written, so the lowering converts a copy.
  form.pattern->convertedTo.reset();
  return form.pattern->type;
}

Type Checker::typeOf(Logical& logical, Position at) {
  requireMatch("a condition", at);
  for (Expr& operand : logical.operands) {
    // What one side of `&&` defines, the other and all after it may use.
    std::optional<Scopes::Guard> guard;
    if (logical.kind != Logical::Kind::kAnd) guard.emplace(scopes_);
    checkCondition(operand);
  }
  return {};
}

}  // namespace pdlvm::pdll
