#include <algorithm>
#include <string>

#include "pdlvm/frontend/pdll/parser.h"
#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::pdll {

Expr Parser::parseExpr() {
  const Token start = token_;
  Expr expr = parseLogical(Logical::Kind::kOr);
  expr.span = spanFrom(start);
  return expr;
}

Expr Parser::parseLogical(Logical::Kind kind) {
  const bool isOr = kind == Logical::Kind::kOr;
  const std::string_view spelling = isOr ? "||" : "&&";
  const auto parseOperand = [&] { return isOr ? parseLogical(Logical::Kind::kAnd) : parseIs(); };
  Expr first = parseOperand();
  if (!token_.is(spelling)) return first;
  const Nesting nesting(*this);
  const Position at = token_.at;
  Logical logical{kind};
  logical.operands.push_back(ungroup(std::move(first), true));
  while (takeIf(spelling)) logical.operands.push_back(ungroup(parseOperand(), true));
  return {at, std::move(logical)};
}

Expr Parser::parseIs() {
  Expr subject = parseInfix(0);
  if (!token_.isSoftKeyword("is")) return subject;
  const Nesting nesting(*this);
  const Position at = take().at;
  return {at, Is{box(ungroup(std::move(subject), true)), box(parsePostfix())}};
}

Expr Parser::parseInfix(int precedence) {
  Expr left = parsePrefix();
  const Operator* op = peekInfix();
  if (op == nullptr) return left;

  Nesting nesting(*this);
  for (bool hasCompared = false; op != nullptr && op->precedence >= precedence; op = peekInfix()) {
    if (hasCompared) failHere("comparisons cannot be chained; write one statement for each");
    hasCompared = op->precedence == kComparison;
    const Token first = take();
    if (first.text != op->spelling) take();
    nesting.deepen();
    Call call{.op = op};
    call.arguments.push_back(ungroup(std::move(left), true));
    call.arguments.push_back(ungroup(parseInfix(op->precedence + 1), true));
    left = {first.at, std::move(call)};
  }
  return left;
}

const Operator* Parser::peekInfix() const {
  if (token_.kind != Token::Kind::kPunctuation) return nullptr;
  std::string_view spelling = token_.text;
  if (token_.is(">")) {
    const Token next = peek();
    const bool isAdjacent = next.text.data() == spelling.data() + 1;
    if (isAdjacent && next.is(">")) spelling = ">>";
    if (isAdjacent && next.is("=")) spelling = ">=";
  }
  const auto* found = std::ranges::find_if(
      kInfixOperators, [&](const Operator& each) { return isSameWord(each.spelling, spelling); });
  return found != std::end(kInfixOperators) ? found : nullptr;
}

Expr Parser::parsePrefix() {
  if (!token_.is("-") && !token_.is("~")) return parsePostfix();
  const Nesting nesting(*this);
  const Token sign = take();
  const bool isNumber = token_.kind == Token::Kind::kInteger || token_.kind == Token::Kind::kNumber;
  if (sign.is("-") && isNumber) return parseNumber(sign.at, true);
  Call call{.op = sign.is("-") ? &kMinus : &kComplement};
  call.arguments.push_back(ungroup(parsePrefix(), true));
  return {sign.at, std::move(call)};
}

Expr Parser::parseNumber(Position at, bool isNegative) {
  if (token_.text.starts_with("0x") &&
      (token_.text.size() == 2 || !std::ranges::all_of(token_.text.substr(2), ir::isHexDigit))) {
    failHere("expected only hexadecimal digits after `0x`");
  }
  std::string text = (isNegative ? "-" : "") + std::string(take().text);
  return {at, Literal{Literal::Kind::kNumber, std::move(text)}};
}

Expr Parser::ungroup(Expr expr, bool isOperand) {
  auto* tuple = std::get_if<Tuple>(&expr.form);
  if (tuple == nullptr || tuple->elements.size() != 1 || !tuple->labels.front().text.empty()) {
    return expr;
  }
  Expr& inner = tuple->elements.front();
  const auto* call = std::get_if<Call>(&inner.form);
  const auto* literal = std::get_if<Literal>(&inner.form);
  const bool isArithmetic = (call != nullptr && call->op != nullptr) ||
                            (literal != nullptr && literal->kind == Literal::Kind::kNumber);
  const bool isCondition =
      std::holds_alternative<Logical>(inner.form) || std::holds_alternative<Is>(inner.form);
  return isOperand || isArithmetic || isCondition ? ungroup(std::move(inner), isOperand)
                                                  : std::move(expr);
}

}  // namespace pdlvm::pdll
