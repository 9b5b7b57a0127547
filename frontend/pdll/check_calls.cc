#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/frontend/pdll/includes.h"

namespace pdlvm::pdll {
namespace {

/// The function that an expression names or defines, or null.
const Function* functionOf(const Expr& expr) {
  if (const auto* reference = std::get_if<Reference>(&expr.form)) return reference->function;
  const auto* definition = std::get_if<std::unique_ptr<Function>>(&expr.form);
  return definition != nullptr ? definition->get() : nullptr;
}

/// The standard library gives these names to two numbers that must have one type.
bool endsWithOperands(const Function& function) {
  const std::vector<Variable>& parameters = function.parameters;
  return function.isBuiltin && parameters.size() >= 2 && parameters.back().name.text == "rhs";
}

bool ignoresSigns(const Function& function) {
  return function.name.text.starts_with("Bit") || function.name.text.ends_with('U');
}

}  // namespace

Type Checker::typeOf(Call& call, Position at) {
  if (call.callee) checkExpr(*call.callee);
  for (Expr& argument : call.arguments) checkExpr(argument);
  const auto* left = call.op != nullptr ? std::get_if<Call>(&call.arguments.front().form) : nullptr;
  if (left != nullptr && left->isNegated) {
    fail(at, "`not` covers only the call before this; write the opposite comparison, such as `!=`");
  }
  call.function = call.callee ? functionOf(*call.callee) : &resolveOperator(call, at);
  if (call.function == nullptr) {
    fail(at, fmt::format("this is `{}`, and only a `Constraint` or a `Rewrite` can be called",
                         call.callee->type.str()));
  }
  checkSection(call, at);
  if (call.function->isBroken) failAsConsequence();

  const Function& function = *call.function;
  const Hint hint = call.callee ? Hint{function.name.at, "the function is defined here"} : Hint();
  if (call.arguments.size() != function.parameters.size()) {
    fail(at,
         fmt::format("expected {} argument(s), but got {}", function.parameters.size(),
                     call.arguments.size()),
         hint.at, hint.text);
  }
  for (size_t i = 0; i < call.arguments.size(); ++i) {
    convert(call.arguments[i], function.parameters[i].type, hint);
  }
  if (hasLibrary() && endsWithOperands(function)) {
    // Only what has a result works on dense elements.
    call.adapter =
        &libraryFunction(fmt::format("{}{}InTypeOf", function.results.empty() ? "" : "Element",
                                     ignoresSigns(function) ? "Bits" : ""),
                         at);
  }
  // What has failed gives nothing. Only a native constraint pretends to, as in upstream.
  return call.isNegated && (function.body || function.isBuiltin) ? Type() : function.resultType;
}

void Checker::checkSection(const Call& call, Position at) const {
  const Function& function = *call.function;
  if (section_ != Section::kRewrite) {
    if (function.isRewrite) fail(at, "a `Rewrite` cannot be called while matching");
    return;
  }
  if (function.isRewrite && call.isNegated) fail(at, "`not` applies only to a `Constraint`");
  const bool onlyComputes = function.isBuiltin && !function.results.empty() && !call.isNegated;
  if (function.isRewrite || onlyComputes) return;
  fail(at, call.callee ? "a `Constraint` cannot be called while rewriting"
                       : "a comparison belongs in the match, not in the rewrite");
}

const Function& Checker::resolveOperator(Call& call, Position at) const {
  const Operator& op = *call.op;
  requireLibrary(fmt::format("the operator `{}`", op.spelling), at);
  const Type& left = call.arguments.front().type;
  if ((op.spelling != "==" && op.spelling != "!=") || left == Type::Kind::kAttr) {
    return libraryFunction(op.function, at);
  }
  call.isNegated = op.spelling == "!=";
  return libraryFunction(left.isTypeOrRange() ? "SameType" : "SameValue", at);
}

void Checker::requireLibrary(std::string_view what, Position at) const {
  if (hasLibrary()) return;
  if (std::exchange(hasAskedForLibrary_, true) || !scopes_.knowsAllNames()) failAsConsequence();
  fail(at, fmt::format("{} needs `#include \"{}\"`", what, kStandardLibrary));
}

const Function& Checker::libraryFunction(std::string_view name, Position at) const {
  const Scopes::Symbol& symbol = scopes_.library()->find(name, at, "name");
  const auto* function = std::get_if<const Function*>(&symbol.declaration);
  if (function == nullptr) fail(symbol.at, fmt::format("`{}` should be a function", name));
  return **function;
}

}  // namespace pdlvm::pdll
