#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/lexer.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::pdll {

/// Turns the tokens of one file into declarations. It knows nothing of names or types. After an
/// error it goes on with the next statement or declaration.
class Parser {
 public:
  Parser(const Source& source, Failures& failures, std::span<const Position> origins = {})
      : failures_(failures), lexer_(source.name, source.text, origins), token_(lexer_.next()) {}

  /// Nothing at the end of the file.
  std::optional<Declaration> parseDeclaration();

 private:
  /// Counts one level of the tree while it lives. Every later phase recurses as deep as the tree.
  class Nesting {
   public:
    explicit Nesting(Parser& parser) : parser_(parser), outerDepth_(parser.depth_) { deepen(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { parser_.depth_ = outerDepth_; }

    void deepen();

   private:
    Parser& parser_;
    size_t outerDepth_;
  };

  Token take();
  Token peek() const { return Lexer(lexer_).next(); }
  bool takeIf(std::string_view spelling);
  /// `purpose` follows "expected `spelling` ".
  void expect(std::string_view spelling, std::string_view purpose);
  Name takeName();
  [[noreturn]] void failHere(std::string message,
                             std::initializer_list<std::string_view> expected = {}) const;
  /// From `start` to the end of the last token that has been taken.
  std::string_view spanFrom(const Token& start) const;

  void report(Failure failure);
  /// Whether the token can only be outside any declaration.
  bool isPastDeclaration() const;
  /// Whether, after an error, the token is best taken for the start of one.
  bool seemsToStartDeclaration() const;
  void skipStatement(const Token& start, size_t openBraces);
  void skipDeclaration(const Token& start);

  static ExprPtr box(Expr expr) { return std::make_unique<Expr>(std::move(expr)); }

  /// Parses items between commas, up to and including `close`.
  template <class ParseItem>
  void parseList(std::string_view close, std::string_view purpose, ParseItem parseItem) {
    do {
      parseItem();
    } while (takeIf(","));
    expect(close, purpose);
  }

  // parse_declarations.cc
  Declaration parseWholeDeclaration();
  Include parseInclude();
  Pattern parsePattern();
  void parseMetadata(Pattern& pattern);
  Function parseFunction(bool isInline);
  void parseSignature(Function& function);
  Variable parseParameter(bool needsName);
  Block parseFunctionLambda(const Function& function, bool isInline);
  Block parseBlock();
  /// After the opening brace.
  Block parseStatements();
  /// With its `;`.
  Statement parseStatementOrSkip();
  Statement parseStatement();
  Statement parseStatementForm();
  Variable parseLet();
  void parseReplacements(Statement& statement);

  // parse_operators.cc
  Expr parseExpr();
  Expr parseLogical(Logical::Kind kind);
  Expr parseIs();
  /// Takes only operators that bind at least as tightly as `precedence`.
  Expr parseInfix(int precedence);
  const Operator* peekInfix() const;
  Expr parsePrefix();
  Expr parseNumber(Position at, bool isNegative);
  /// Parentheses around one expression make a tuple, unless they can only be grouping it.
  static Expr ungroup(Expr expr, bool isOperand);

  // parse_expressions.cc
  Expr parsePostfix();
  Expr parsePrimary();
  Expr parseNamed();
  Expr parseLiteral();
  Expr parseNegation();
  Expr parseCall(Expr callee, bool isNegated);
  Expr parseMember(Expr object);
  Expr parseTuple();
  Expr parseEnumCase();
  Expr parseOp(Position at, bool isCommutative);
  void parseAttributeEntry(OpExpr& op);
  void parseNameOf(OpExpr& op);
  Name parseOpName();
  Name parseDottedName();
  Expr parseBlockExpr();
  /// After the opening parenthesis.
  std::vector<Expr> parseExprList(std::string_view purpose);
  std::vector<ConstraintUse> parseConstraints();
  ConstraintUse parseConstraint();

  // parse_lists.cc
  Expr parseListExpr();
  Expr parseSubscript(Expr list);
  /// From the `for` on, up to the closing bracket.
  Expr parseComprehension(Position at, Comprehension::Kind kind, Expr body);
  std::unique_ptr<Variable> parseLoopVariable();

  Failures& failures_;
  Lexer lexer_;
  Token token_;
  Token previous_;
  /// The token at which the last error was found, or from which the parser then went on.
  const char* lastFailure_ = nullptr;
  size_t openBraces_ = 0;
  bool isInPattern_ = false;
  size_t depth_ = 0;
};

}  // namespace pdlvm::pdll
