#include <fmt/core.h>

#include <charconv>
#include <map>

#include "pdlvm/frontend/pdll/parser.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::pdll {
namespace {

Block blockOf(Statement statement, Position end) {
  Block block{.end = end};
  block.statements.push_back(std::move(statement));
  return block;
}

}  // namespace

std::optional<Declaration> Parser::parseDeclaration() {
  if (token_.kind == Token::Kind::kEnd) return std::nullopt;
  const Token start = token_;
  openBraces_ = 0;
  isInPattern_ = token_.is("Pattern");
  depth_ = 0;
  try {
    return parseWholeDeclaration();
  } catch (Failure& failure) {
    report(std::move(failure));
    skipDeclaration(start);
    return Broken{spanFrom(start)};
  }
}

Declaration Parser::parseWholeDeclaration() {
  if (token_.kind == Token::Kind::kDirective) return parseInclude();
  if (token_.is("Constraint") || token_.is("Rewrite")) return parseFunction(false);
  if (!token_.is("Pattern")) {
    failHere("expected a `Pattern`, a `Constraint`, a `Rewrite` or an `#include`",
             {"Pattern", "Constraint", "Rewrite", "#include"});
  }
  const Token start = token_;
  Pattern pattern = parsePattern();
  pattern.span = spanFrom(start);
  return pattern;
}

Include Parser::parseInclude() {
  if (token_.text != "#include")
    failHere(fmt::format("unknown directive `{}`", token_.text), {"#include"});
  const Position at = take().at;
  if (token_.kind != Token::Kind::kString)
    fail(at, "expected a file name in quotes after `#include`");
  const Token file = take();
  return {{file.stringValue(), file.at}};
}

Pattern Parser::parsePattern() {
  Pattern pattern{.at = take().at};
  if (token_.kind == Token::Kind::kIdentifier) pattern.name = takeName();
  if (takeIf("with")) parseMetadata(pattern);
  if (token_.is("{")) {
    pattern.body = parseBlock();
    return pattern;
  }
  if (!takeIf("=>")) failHere("expected `{` or `=>` to start the pattern's body");
  Statement statement = parseStatement();
  expect(";", "after a statement");
  if (!statement.isRewriting()) {
    fail(statement.at, "after `=>`, a pattern needs one `erase`, `replace` or `rewrite` statement");
  }
  pattern.body = blockOf(std::move(statement), token_.at);
  return pattern;
}

void Parser::parseMetadata(Pattern& pattern) {
  const std::map<std::string_view, bool*> flags = {{"recursion", &pattern.isRecursive},
                                                   {"keep_attrs", &pattern.keepsAttributes},
                                                   {"tablegen_order", &pattern.hasTablegenOrder}};
  std::map<std::string, Position> seen;
  do {
    if (token_.kind != Token::Kind::kIdentifier) {
      failHere("expected `benefit`, `recursion`, `keep_attrs` or `tablegen_order`");
    }
    const auto flag = flags.find(token_.text);
    if (token_.text != "benefit" && flag == flags.end()) {
      failHere(fmt::format("unknown pattern metadata `{}`", token_.text),
               {"benefit", "recursion", "keep_attrs", "tablegen_order"});
    }
    const Name key = takeName();
    if (const auto [first, isNew] = seen.emplace(key.text, key.at); !isNew) {
      fail(key.at, fmt::format("`{}` is given twice", key.text), first->second, "first here");
    }
    if (flag != flags.end()) {
      *flag->second = true;
      continue;
    }

    expect("(", "before the benefit");
    if (token_.kind != Token::Kind::kInteger) failHere("expected a whole number as the benefit");
    uint16_t benefit = 0;
    const std::string_view digits = token_.text;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), benefit).ec != std::errc()) {
      failHere("a benefit in PDLL is at most 65535");
    }
    pattern.benefit = benefit;
    take();
    expect(")", "after the benefit");
  } while (takeIf(","));
}

Function Parser::parseFunction(bool isInline) {
  const Nesting nesting(*this);
  const Token keyword = take();
  Function function{.isRewrite = keyword.is("Rewrite"), .name = {{}, keyword.at}};
  if (token_.kind == Token::Kind::kIdentifier) {
    function.name = takeName();
  } else if (!isInline) {
    failHere(fmt::format("expected a name for the `{}`", keyword.text));
  }
  parseSignature(function);

  if (token_.is("{")) {
    function.body = parseBlock();
  } else if (takeIf("=>")) {
    function.body = parseFunctionLambda(function, isInline);
  } else {
    if (token_.kind == Token::Kind::kString) {
      function.nativeCodeAt = token_.at;
      function.nativeCodeAt.column += token_.text.starts_with("[{") ? 2 : 1;
      function.nativeCode = take().stringValue();
    } else if (isInline) {
      fail(function.name.at, "a function with no body must be declared at the top level");
    }
    expect(";", "after a native declaration");
  }
  function.span = spanFrom(keyword);
  return function;
}

void Parser::parseSignature(Function& function) {
  expect("(", "to start the parameters");
  if (!takeIf(")")) {
    parseList(")", "after the parameters",
              [&] { function.parameters.push_back(parseParameter(true)); });
  }
  if (!takeIf("->")) return;
  const auto parseResult = [&] { function.results.push_back(parseParameter(false)); };
  if (takeIf("(")) {
    parseList(")", "after the results", parseResult);
  } else {
    parseResult();
  }
  if (const Name& name = function.results.front().name;
      function.results.size() == 1 && !name.text.empty()) {
    fail(name.at, "a single result cannot have a name");
  }
}

Variable Parser::parseParameter(bool needsName) {
  Variable variable{.name = {{}, token_.at}};
  if (needsName && !token_.isName()) failHere("expected the name of a parameter");
  if (needsName || (token_.isName() && peek().is(":"))) {
    variable.name = takeName();
    expect(":", "before the parameter's constraint");
  }
  if ((token_.is("Attr") || token_.is("Value") || token_.is("ValueRange")) && peek().is("<")) {
    fail(peek().at, "a parameter or a result cannot have a type constraint in angle brackets");
  }
  variable.constraints.push_back(parseConstraint());
  return variable;
}

Block Parser::parseFunctionLambda(const Function& function, bool isInline) {
  Statement statement = parseStatement();
  if (!isInline) expect(";", "after a statement");
  if (statement.kind == Statement::Kind::kExpression) {
    statement.kind = Statement::Kind::kReturn;
  } else if (!statement.isRewriting()) {
    fail(statement.at, function.isRewrite ? "after `=>`, a `Rewrite` needs one expression, or one "
                                            "`erase`, `replace` or `rewrite` statement"
                                          : "after `=>`, a `Constraint` needs one expression");
  }
  return blockOf(std::move(statement), token_.at);
}

Block Parser::parseBlock() {
  take();
  return parseStatements();
}

Block Parser::parseStatements() {
  const Nesting nesting(*this);
  Block block;
  while (!token_.is("}")) {
    // Nothing may follow these.
    const Statement* last = block.statements.empty() ? nullptr : &block.statements.back();
    const bool hasEnded =
        last != nullptr && (last->kind == Statement::Kind::kReturn ||
                            (isInPattern_ && openBraces_ == 1 && last->isRewriting()));
    const bool hasLostBrace =
        (hasEnded || lastFailure_ == token_.text.data()) && seemsToStartDeclaration();
    if (isPastDeclaration() || hasLostBrace || failures_.list().isFull()) {
      report({Diagnostic(token_.at, "expected `}` to end the block")});
      block.statements.push_back({Statement::Kind::kBroken, token_.at});
      block.end = token_.at;
      return block;
    }
    block.statements.push_back(parseStatementOrSkip());
  }
  block.end = take().at;
  ++block.end.column;
  return block;
}

Statement Parser::parseStatementOrSkip() {
  const Token start = token_;
  const size_t openBraces = openBraces_;
  const size_t depth = depth_;
  try {
    Statement statement = parseStatement();
    // The next line is more likely a statement of its own than the rest of this one.
    if (!token_.is(";") && token_.at.line != previous_.at.line &&
        token_.kind != Token::Kind::kInvalid) {
      report({Diagnostic(token_.at, "expected `;` after a statement")});
    } else {
      expect(";", "after a statement");
    }
    return statement;
  } catch (Failure& failure) {
    report(std::move(failure));
    depth_ = depth;
    skipStatement(start, openBraces);
    return {.kind = Statement::Kind::kBroken, .at = start.at, .span = spanFrom(start)};
  }
}

Statement Parser::parseStatement() {
  const Token start = token_;
  Statement statement = parseStatementForm();
  statement.span = spanFrom(start);
  return statement;
}

Statement Parser::parseStatementForm() {
  using enum Statement::Kind;
  const Position at = token_.at;
  if (takeIf("let")) return {kLet, at, {at, parseLet()}};
  if (takeIf("return")) return {kReturn, at, parseExpr()};
  if (takeIf("erase")) return {kErase, at, parseExpr()};
  if (takeIf("replace")) {
    Statement statement{kReplace, at, parseExpr()};
    expect("with", "after the operation to replace");
    parseReplacements(statement);
    return statement;
  }
  if (takeIf("rewrite")) {
    Statement statement{kRewrite, at, parseExpr()};
    expect("with", "before the body of the rewrite");
    if (!token_.is("{")) failHere("expected `{` to start the body of the rewrite");
    statement.body = parseBlock();
    return statement;
  }
  // Two names in a row are never an expression.
  if (token_.kind == Token::Kind::kIdentifier && token_.text != "commutative" &&
      (peek().isName() || peek().is("_")) && !peek().isSoftKeyword("is")) {
    Suggestion suggestion(token_.text);
    for (const char* keyword : {"let", "return", "erase", "replace", "rewrite"})
      suggestion.consider(keyword);
    if (suggestion.isFound())
      fail(at, fmt::format("unknown statement `{}`", token_.text), suggestion);
  }
  return {kExpression, at, parseExpr()};
}

Variable Parser::parseLet() {
  if (token_.is("_")) failHere("`_` can only be defined in place, not by `let`");
  if (!token_.isName()) failHere("expected the name of a variable after `let`");
  Variable variable{takeName()};
  if (takeIf(":")) variable.constraints = parseConstraints();
  if (takeIf("=")) variable.initializer = std::make_unique<Expr>(parseExpr());
  return variable;
}

void Parser::parseReplacements(Statement& statement) {
  if (!takeIf("(")) {
    statement.replacements.push_back(parseExpr());
    return;
  }
  statement.replacements = parseExprList("after the replacements");
  if (statement.replacements.empty()) {
    fail(statement.at, "`replace` needs at least one value; use `erase` for none");
  }
}

}  // namespace pdlvm::pdll
