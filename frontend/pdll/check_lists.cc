#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdll/checker.h"

namespace pdlvm::pdll {

using enum Type::Kind;

Type Checker::typeOf(ListExpr& list, Position at) {
  for (Expr& element : list.elements) checkExpr(element);
  // Like `()`, it becomes whatever list its place needs.
  if (list.elements.empty()) return {};
  const Type& first = list.elements.front().type;
  if (first.kind == kOp || first.isValueOrRange()) {
    for (Expr& element : list.elements) {
      convert(element, section_ == Section::kRewrite ? kValueRange : kValue);
    }
    return kValueRange;
  }
  if (std::ranges::all_of(list.elements, &Type::isTypeOrRange, &Expr::type)) return kTypeRange;
  requireLibrary("an array outside `attr<\"...\">`", at);
  for (Expr& element : list.elements) convert(element, kAttr);
  return kAttr;
}

Type Checker::checkList(Expr& list) {
  checkExpr(list);
  if (list.type == kAttr) return kAttr;
  if (list.type == kTypeRange) return kType;
  if (list.type.kind != kValueRange && list.type.kind != kOp) {
    fail(list.at, fmt::format("expected `ValueRange`, `TypeRange` or an array, but this is `{}`",
                              list.type.str()));
  }
  convert(list, kValueRange);
  return kValue;
}

Type Checker::typeOf(Subscript& subscript, Position at) {
  requireLibrary("an index in `[]`", at);
  Type element = checkList(*subscript.list);
  checkExpr(*subscript.index);
  convert(*subscript.index, kAttr);
  return element;
}

Type Checker::typeOf(Comprehension& loop, Position at) {
  requireLibrary("`for`", at);
  loop.element->type = checkList(*loop.source);
  loop.index->type = kAttr;
  const Scopes::Guard guard(scopes_);
  scopes_.define(*loop.element);
  scopes_.define(*loop.index);
  if (loop.condition) {
    const size_t numNames = scopes_.size();
    const Section outer = std::exchange(section_, Section::kConstraint);
    checkCondition(*loop.condition);
    section_ = outer;
    loop.conditionBinds = scopes_.size() != numNames;
  }
  if (loop.kind != Comprehension::Kind::kList) {
    requireMatch("a condition", at);
    checkCondition(*loop.body);
    return {};
  }

  checkExpr(*loop.body);
  const Type& element = loop.body->type;
  if (element == kAttr) return kAttr;
  if (element == kType) return kTypeRange;
  if (element.kind != kValue && element.kind != kOp) {
    fail(loop.body->at,
         fmt::format("a list holds values, types or attributes, but this is `{}`", element.str()));
  }
  convert(*loop.body, kValue);
  return kValueRange;
}

}  // namespace pdlvm::pdll
