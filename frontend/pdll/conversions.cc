#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/frontend/pdll/checker.h"

namespace pdlvm::pdll {

using enum Type::Kind;

std::optional<std::string> Checker::whyNot(const Type& from, const Type& to) const {
  const bool isSameFamily = (from.isValueOrRange() && to.isValueOrRange()) ||
                            (from.isTypeOrRange() && to.isTypeOrRange());
  if (from == to || isSameFamily) return std::nullopt;

  if (from.kind == kOp && (to == kOp || to == kValueRange)) return std::nullopt;
  if (from.kind == kOp && to == kValue) {
    const ods::Operation* op = findOperation(from.opName);
    if (op == nullptr) return std::nullopt;
    const std::vector<ir::ValueGroup>& results = op->name.getDefinition()->results;
    if (results.empty()) return "it has no results";
    const auto singles = std::ranges::count(results, ir::Arity::kSingle, &ir::ValueGroup::arity);
    if (singles > 1) return fmt::format("it has at least {} results", singles);
    return std::nullopt;
  }
  if (to == kAttr && hasLibrary() && from.isTypeOrRange()) return std::nullopt;
  if (from.kind != kTuple) return "";

  if (to.kind == kTuple && to.elements.size() == from.elements.size()) {
    for (size_t i = 0; i < to.elements.size(); ++i) {
      if (whyNot(from.elements[i], to.elements[i]))
        return fmt::format("element {} does not fit", i);
    }
    return std::nullopt;
  }
  if (to != kValueRange && to != kTypeRange) return "";
  const auto fits = [&](const Type& element) {
    return to == kValueRange ? element.isValueOrRange() || element.kind == kOp
                             : element.isTypeOrRange();
  };
  if (!std::ranges::all_of(from.elements, fits)) return "";
  return std::nullopt;
}

void Checker::convert(Expr& expr, const Type& to, const Hint& hint) const {
  std::optional<std::string> reason = whyNot(expr.type, to);
  if (expr.type == Type() && to != expr.type) {
    if (to == kAttr && std::holds_alternative<ListExpr>(expr.form)) reason.reset();
    // Upstream refuses this too, and it is more likely a slip than an empty group.
    if (!reason && !std::holds_alternative<ListExpr>(expr.form) && section_ != Section::kRewrite) {
      reason = "a match writes an empty list as `[]`";
    }
  }
  if (!reason) {
    if (expr.type != to) expr.convertedTo = to;
    return;
  }
  Diagnostic error(expr.at, fmt::format("expected `{}`, but this is `{}`{}{}", to.str(),
                                        expr.type.str(), reason->empty() ? "" : ": ", *reason));
  if (!hint.text.empty()) error.addNote(hint.at, hint.text);
  throw Failure{std::move(error)};
}

}  // namespace pdlvm::pdll
