#include <fmt/core.h>

#include "pdlvm/frontend/pdll/parser.h"

namespace pdlvm::pdll {
namespace {

/// A list, unless the function is `any` or `all`.
Comprehension::Kind kindOfArgument(const Expr& callee) {
  const auto* reference = std::get_if<Reference>(&callee.form);
  if (reference != nullptr && reference->name == "any") return Comprehension::Kind::kAny;
  return reference != nullptr && reference->name == "all" ? Comprehension::Kind::kAll
                                                          : Comprehension::Kind::kList;
}

Expr negate(Expr condition) {
  Expr negation{condition.at, Logical{Logical::Kind::kNot}};
  std::get<Logical>(negation.form).operands.push_back(std::move(condition));
  return negation;
}

std::optional<Type> coreConstraint(const Token& token) {
  using enum Type::Kind;
  for (const Type::Kind kind : {kAttr, kOp, kType, kTypeRange, kValue, kValueRange}) {
    if (token.is(Type(kind).str())) return kind;
  }
  return std::nullopt;
}

}  // namespace

Expr Parser::parsePostfix() {
  Nesting nesting(*this);
  if (token_.is("_")) {
    const Position at = take().at;
    expect(":", "and a constraint after `_`");
    return {at, Variable{{{}, at}, parseConstraints()}};
  }
  Expr expr = parsePrimary();
  while (token_.is(".") || token_.is("(") || token_.is("[")) {
    nesting.deepen();
    if (token_.is(".")) {
      expr = parseMember(std::move(expr));
    } else {
      expr = token_.is("(") ? parseCall(std::move(expr), false) : parseSubscript(std::move(expr));
    }
  }
  return expr;
}

Expr Parser::parsePrimary() {
  // Two names in a row mean nothing else, so this one need not be a keyword.
  if (token_.text == "commutative" && peek().is("op")) return parseOp(take().at, true);
  if (token_.isName()) {
    // `attr`, `op` and `type` are keywords only before `<`.
    if (token_.kind == Token::Kind::kIdentifier || !peek().is("<")) return parseNamed();
    return token_.is("op") ? parseOp(token_.at, false) : parseLiteral();
  }
  if (token_.is("Constraint") || token_.is("Rewrite")) {
    const Position at = token_.at;
    return {at, std::make_unique<Function>(parseFunction(true))};
  }
  if (token_.is("not")) return parseNegation();
  if (token_.is("(")) return ungroup(parseTuple(), false);
  if (token_.is(".")) return parseEnumCase();
  if (token_.is("[")) return parseListExpr();
  if (token_.is("^")) return parseBlockExpr();
  if (token_.kind == Token::Kind::kInteger || token_.kind == Token::Kind::kNumber) {
    return parseNumber(token_.at, false);
  }
  if (token_.kind == Token::Kind::kString) {
    const Token string = take();
    return {string.at, Literal{Literal::Kind::kString, string.stringValue()}};
  }
  failHere("expected an expression");
}

Expr Parser::parseNamed() {
  Name name = takeName();
  const Position at = name.at;
  if (takeIf(":")) return {at, Variable{std::move(name), parseConstraints()}};
  return {at, Reference{std::move(name.text)}};
}

Expr Parser::parseLiteral() {
  const Token keyword = take();
  take();
  const bool isType = keyword.is("type");
  if (token_.kind != Token::Kind::kString) {
    failHere(fmt::format("expected an MLIR {} in quotes", isType ? "type" : "attribute"));
  }
  Expr literal{keyword.at, Literal{isType ? Literal::Kind::kType : Literal::Kind::kAttribute,
                                   take().stringValue()}};
  expect(">", "after the literal");
  return literal;
}

Expr Parser::parseNegation() {
  take();
  if (token_.is("(")) return negate(ungroup(parseTuple(), true));
  if (token_.kind != Token::Kind::kIdentifier) failHere("expected a constraint's name after `not`");
  Expr callee = parseNamed();
  if (!token_.is("(")) failHere("expected `(` after the constraint's name");
  return parseCall(std::move(callee), true);
}

Expr Parser::parseCall(Expr callee, bool isNegated) {
  const Position at = callee.at;
  take();
  std::vector<Expr> arguments;
  const Comprehension::Kind kind = kindOfArgument(callee);
  if (!takeIf(")")) {
    parseList(")", "after the arguments", [&] {
      Expr argument = parseExpr();
      const bool isLoop = arguments.empty() && token_.isSoftKeyword("for");
      arguments.push_back(isLoop ? parseComprehension(at, kind, std::move(argument))
                                 : std::move(argument));
    });
  }
  const auto* loop = arguments.empty() ? nullptr : std::get_if<Comprehension>(&arguments[0].form);
  if (loop != nullptr && loop->kind != Comprehension::Kind::kList && arguments.size() == 1) {
    return isNegated ? negate(std::move(arguments[0])) : std::move(arguments[0]);
  }
  return {at, Call{box(std::move(callee)), std::move(arguments), isNegated}};
}

Expr Parser::parseMember(Expr object) {
  const Position at = object.at;
  const Position dot = take().at;
  if (!token_.isWord() && token_.kind != Token::Kind::kInteger) {
    fail(dot, "expected a name or a number after `.`");
  }
  Name name = takeName();
  return {at, Member{box(std::move(object)), std::move(name.text), name.at}};
}

Expr Parser::parseTuple() {
  const Position at = take().at;
  Tuple tuple;
  if (!takeIf(")")) {
    parseList(")", "after the elements of the tuple", [&] {
      Name& label = tuple.labels.emplace_back();
      if (token_.isName() && peek().is("=")) {
        label = takeName();
        take();
      }
      tuple.elements.push_back(parseExpr());
    });
  }
  return {at, std::move(tuple)};
}

Expr Parser::parseEnumCase() {
  const Position at = take().at;
  if (token_.kind == Token::Kind::kString) return {at, EnumCase{take().stringValue()}};
  if (!token_.isWord()) fail(at, "expected an expression, or the name of a case after `.`");
  return {at, EnumCase{takeName().text}};
}

void Parser::parseAttributeEntry(OpExpr& op) {
  const bool isString = token_.kind == Token::Kind::kString;
  if (!isString && !token_.isWord()) failHere("expected the name of an attribute");
  const Token name = take();
  const bool isOptional = takeIf("?");
  op.attributeNames.push_back(
      {isString ? name.stringValue() : std::string(name.text), isOptional, name.at});
  if (isOptional && !token_.is("=")) failHere("expected `=` and a variable after `?`");
  op.attributeValues.push_back(
      takeIf("=") ? parseExpr() : Expr{name.at, Literal{Literal::Kind::kAttribute, "unit"}});
}

Expr Parser::parseOp(Position at, bool isCommutative) {
  take();
  if (!token_.is("<")) failHere("expected `<` after `op`");
  OpExpr op{.isCommutative = isCommutative};
  parseNameOf(op);
  if (takeIf("(")) op.operands = {true, parseExprList("after the operands")};
  if (takeIf("[")) {
    op.parts.isWritten = true;
    if (!takeIf("]")) {
      parseList("]", "after the regions", [&] { op.parts.items.push_back(parseExpr()); });
    }
  }
  if (takeIf("{")) parseList("}", "after the attributes", [&] { parseAttributeEntry(op); });
  if (takeIf("->")) {
    expect("(", "before the result types");
    op.types = {true, parseExprList("after the result types")};
  }
  return {at, std::move(op)};
}

void Parser::parseNameOf(OpExpr& op) {
  take();
  op.name.at = token_.at;
  if (token_.isName() && peek().is(">")) {
    op.model = box(parseNamed());
  } else if (token_.isWord()) {
    op.name = parseDottedName();
    if (token_.is("|")) op.alternatives.push_back(std::exchange(op.name, {{}, op.name.at}));
    while (takeIf("|")) op.alternatives.push_back(parseDottedName());
  }
  expect(">", "after the name of the operation");
}

/// `<dialect.name>` or `<>`.
Name Parser::parseOpName() {
  take();
  Name name = token_.isWord() ? parseDottedName() : Name{.at = token_.at};
  expect(">", "after the name of the operation");
  return name;
}

Name Parser::parseDottedName() {
  if (!token_.isWord()) failHere("expected the name of an operation");
  Name name = takeName();
  expect(".", "after the name of the dialect");
  if (!token_.isWord()) failHere("expected the name of an operation after its dialect");
  name.text += ".";
  while (token_.is(".") || (token_.isWord() && name.text.back() == '.')) name.text += take().text;
  return name;
}

Expr Parser::parseBlockExpr() {
  const Position at = take().at;
  BlockExpr block;
  if (takeIf("(")) block.arguments = {true, parseExprList("after the block's arguments")};
  expect("{", "to start the block's operations");
  block.allowsOthers = takeIf("...");
  if (block.allowsOthers) expect(";", "after `...`");
  block.body = parseStatements();
  return {at, std::move(block)};
}

std::vector<Expr> Parser::parseExprList(std::string_view purpose) {
  std::vector<Expr> list;
  if (!takeIf(")")) parseList(")", purpose, [&] { list.push_back(parseExpr()); });
  return list;
}

std::vector<ConstraintUse> Parser::parseConstraints() {
  std::vector<ConstraintUse> list;
  const auto parseOne = [&] { list.push_back(parseConstraint()); };
  if (takeIf("[")) {
    parseList("]", "after the constraints", parseOne);
  } else {
    parseOne();
  }
  return list;
}

ConstraintUse Parser::parseConstraint() {
  ConstraintUse use{.at = token_.at};
  if (token_.kind == Token::Kind::kIdentifier) {
    use.name = takeName().text;
    return use;
  }
  if (token_.is("Constraint")) {
    use.definition = std::make_unique<Function>(parseFunction(true));
    return use;
  }
  use.core = coreConstraint(token_);
  if (!use.core) failHere("expected a constraint");
  take();
  if (!token_.is("<") || use.core->isTypeOrRange()) return use;
  if (use.core->kind == Type::Kind::kOp) {
    Name name = parseOpName();
    use.core->opName = std::move(name.text);
    use.opNameAt = name.at;
  } else {
    take();
    use.typeOf = box(parsePostfix());
    expect(">", "after the type constraint");
  }
  return use;
}

}  // namespace pdlvm::pdll
