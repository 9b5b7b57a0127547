#include "pdlvm/frontend/pdll/parser.h"

#include <fmt/core.h>

#include <utility>

namespace pdlvm::pdll {

void Parser::Nesting::deepen() {
  constexpr size_t kMaxDepth = 200;
  if (++parser_.depth_ > kMaxDepth) {
    parser_.failHere(fmt::format("expressions and blocks nest more than {} deep", kMaxDepth));
  }
}

Token Parser::take() {
  if (token_.is("{")) ++openBraces_;
  if (token_.is("}") && openBraces_ != 0) --openBraces_;
  return previous_ = std::exchange(token_, lexer_.next());
}

void Parser::failHere(std::string message, std::initializer_list<std::string_view> expected) const {
  if (token_.kind == Token::Kind::kInvalid) throw Failure{describeInvalid(token_)};
  Suggestion suggestion(token_.text);
  for (const std::string_view word : expected) suggestion.consider(word);
  fail(token_.at, std::move(message), suggestion);
}

std::string_view Parser::spanFrom(const Token& start) const {
  const char* end = previous_.text.data() + previous_.text.size();
  return {start.text.data(), token_.text.data() == start.text.data() ? start.text.data() : end};
}

void Parser::report(Failure failure) {
  if (std::exchange(lastFailure_, token_.text.data()) == token_.text.data() &&
      token_.kind != Token::Kind::kInvalid) {
    failure = {};
  } else if (token_.kind == Token::Kind::kInvalid) {
    failure = {describeInvalid(token_)};
  }
  failures_.add(std::move(failure));
}

bool Parser::isPastDeclaration() const {
  if (token_.kind == Token::Kind::kEnd || token_.kind == Token::Kind::kDirective) return true;
  return token_.is("Pattern") && !previous_.is(".");
}

bool Parser::seemsToStartDeclaration() const {
  const bool isAtTop = openBraces_ == 0 && (previous_.is(";") || previous_.is("}"));
  return isPastDeclaration() ||
         ((token_.is("Constraint") || token_.is("Rewrite")) && (isAtTop || token_.at.column == 1));
}

void Parser::skipStatement(const Token& start, size_t openBraces) {
  const auto isAtEnd = [&] {
    return openBraces_ <= openBraces && (token_.is(";") || token_.is("}"));
  };
  if (token_.text.data() == start.text.data() && !isAtEnd()) take();
  while (!isAtEnd() && !seemsToStartDeclaration()) take();
  if (!takeIf(";")) lastFailure_ = token_.text.data();
}

void Parser::skipDeclaration(const Token& start) {
  if (token_.text.data() == start.text.data()) take();
  const bool isStray = start.is("}") || start.is(";");
  while (isStray ? token_.is("}") || token_.is(";") : !seemsToStartDeclaration()) take();
}

bool Parser::takeIf(std::string_view spelling) {
  if (!token_.is(spelling)) return false;
  take();
  return true;
}

void Parser::expect(std::string_view spelling, std::string_view purpose) {
  if (!takeIf(spelling)) {
    const bool isWord = isKeyword(spelling);
    failHere(fmt::format("expected `{}` {}", spelling, purpose), {isWord ? spelling : ""});
  }
}

Name Parser::takeName() {
  const Token token = take();
  return {std::string(token.text), token.at};
}

}  // namespace pdlvm::pdll
