#include "pdlvm/frontend/pdll/parser.h"

namespace pdlvm::pdll {

Expr Parser::parseListExpr() {
  const Position at = take().at;
  ListExpr list;
  if (takeIf("]")) return {at, std::move(list)};
  Expr first = parseExpr();
  if (token_.isSoftKeyword("for")) {
    Expr loop = parseComprehension(at, Comprehension::Kind::kList, std::move(first));
    expect("]", "to end the list");
    return loop;
  }
  list.elements.push_back(std::move(first));
  while (takeIf(",")) list.elements.push_back(parseExpr());
  expect("]", "to end the list");
  return {at, std::move(list)};
}

Expr Parser::parseSubscript(Expr list) {
  const Position at = take().at;
  Expr subscript{at, Subscript{box(std::move(list)), box(parseExpr())}};
  expect("]", "after the index");
  return subscript;
}

Expr Parser::parseComprehension(Position at, Comprehension::Kind kind, Expr body) {
  const Nesting nesting(*this);
  take();
  Comprehension loop{kind, box(ungroup(std::move(body), true)), parseLoopVariable()};
  loop.index = takeIf(",") ? parseLoopVariable() : std::make_unique<Variable>();
  if (!token_.isSoftKeyword("in")) failHere("expected `in` and the list to go over");
  take();
  loop.source = box(parseExpr());
  if (token_.isSoftKeyword("if")) {
    take();
    loop.condition = box(ungroup(parseExpr(), true));
  }
  return {at, std::move(loop)};
}

std::unique_ptr<Variable> Parser::parseLoopVariable() {
  if (!token_.isName() && !token_.is("_")) failHere("expected a name for the element or its index");
  Name name = takeName();
  if (name.text == "_") name.text.clear();
  return std::make_unique<Variable>(Variable{std::move(name)});
}

}  // namespace pdlvm::pdll
