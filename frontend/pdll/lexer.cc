#include "pdlvm/frontend/pdll/lexer.h"

#include <algorithm>
#include <charconv>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/encoding.h"

namespace pdlvm::pdll {
namespace {

constexpr std::string_view kKeywords[] = {
    "Attr",  "Constraint", "Op",     "Pattern", "Rewrite", "Type", "TypeRange",
    "Value", "ValueRange", "_",      "attr",    "erase",   "let",  "not",
    "op",    "replace",    "return", "rewrite", "type",    "with"};

/// A `>` may close angle brackets whatever follows it, so the parser puts `>>` and `>=` together.
constexpr std::string_view kPairs[] = {"->", "=>", "==", "!=", "<=", "<<", "&&", "||"};

using ir::isDigit;
using ir::isIdentifierStart;

/// The escape at the start of `text`, which follows a backslash: its length, or 0 if it is none.
size_t decodeEscape(std::string_view text, char& decoded) {
  constexpr std::string_view kWritten = "\"\\nt";
  constexpr std::string_view kMeant = "\"\\\n\t";
  if (text.empty()) return 0;
  if (const size_t index = kWritten.find(text.front()); index != std::string_view::npos) {
    decoded = kMeant[index];
    return 1;
  }
  const std::string_view digits = text.substr(0, 2);
  unsigned char byte = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
  decoded = static_cast<char>(byte);
  return end - digits.data() == 2 ? 2 : 0;
}

}  // namespace

bool isKeyword(std::string_view word) { return std::ranges::count(kKeywords, word) != 0; }

std::string Token::stringValue() const {
  const size_t delimiter = text.front() == '"' ? 1 : 2;
  const std::string_view content = text.substr(delimiter, text.size() - 2 * delimiter);
  std::string value;
  for (size_t i = 0; i < content.size(); ++i) {
    char c = content[i];
    if (char decoded = 0; c == '\\') {
      const size_t length = decodeEscape(content.substr(i + 1), decoded);
      if (length != 0) c = decoded;
      i += length;
    } else if (c == '\r' && content.substr(i + 1).starts_with('\n')) {
      continue;
    }
    value += c;
  }
  return value;
}

Lexer::Lexer(std::string_view file, std::string_view text, std::span<const Position> origins)
    : file_(file), text_(withoutByteOrderMark(text)), origins_(origins) {
  if (const std::string_view problem = describeWideEncoding(text); !problem.empty()) {
    fail(here(), std::string(problem));
  }
}

void Lexer::advance() {
  if (text_[offset_++] != '\n') return;
  ++line_;
  lineStart_ = offset_;
}

void Lexer::skipSpaceAndComments() {
  bool isInComment = false;
  for (; offset_ < text_.size(); advance()) {
    const char c = peek();
    isInComment = c != '\n' && c != '\r' && (isInComment || (c == '/' && peek(1) == '/'));
    if (!isInComment && c != ' ' && c != '\t' && c != '\n' && c != '\r') return;
  }
}

void Lexer::skipWord() {
  while (isIdentifierStart(peek()) || isDigit(peek())) ++offset_;
}

void Lexer::skipDigits() {
  while (isDigit(peek())) ++offset_;
}

Token Lexer::next() {
  skipSpaceAndComments();
  const size_t start = offset_;
  Token token{.at = here()};
  token.kind = scan();
  token.text = text_.substr(start, offset_ - start);
  if (token.kind == Token::Kind::kIdentifier && isKeyword(token.text)) {
    token.kind = Token::Kind::kKeyword;
  }
  isAfterDot_ = token.is(".");
  return token;
}

Token::Kind Lexer::scan() {
  if (offset_ == text_.size()) return Token::Kind::kEnd;
  const char c = peek();
  if (isIdentifierStart(c) || c == '#') {
    ++offset_;
    skipWord();
    return c == '#' ? Token::Kind::kDirective : Token::Kind::kIdentifier;
  }
  if (isDigit(c)) return scanNumber();
  if (c == '"' || (c == '[' && peek(1) == '{')) {
    c == '"' ? scanString() : scanBlock();
    return Token::Kind::kString;
  }
  if (text_.substr(offset_).starts_with("...")) {
    offset_ += 3;
    return Token::Kind::kPunctuation;
  }
  if (std::ranges::count(kPairs, text_.substr(offset_, 2)) != 0) {
    offset_ += 2;
    return Token::Kind::kPunctuation;
  }
  if (c == '/' && peek(1) == '*') fail(here(), "unexpected `/*`; a comment starts with `//`");
  if (std::string_view(".,:;=<>(){}[]+-*/%&|^~?").find(c) == std::string_view::npos) {
    if (c == '!') fail(here(), "unexpected `!`; write `not`");
    const std::string stray = describeStrayCharacter(text_.substr(offset_));
    fail(here(), stray.empty() ? "unexpected character" : stray);
  }
  ++offset_;
  return Token::Kind::kPunctuation;
}

Token::Kind Lexer::scanNumber() {
  if (!isAfterDot_ && peek() == '0' && peek(1) == 'x') {
    skipWord();
    return Token::Kind::kNumber;
  }
  skipDigits();
  if (isAfterDot_) return Token::Kind::kInteger;
  const size_t endOfDigits = offset_;
  if (peek() == '.' && isDigit(peek(1))) {
    ++offset_;
    skipDigits();
  }
  const size_t digitsAt = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
  if ((peek() == 'e' || peek() == 'E') && isDigit(peek(digitsAt))) {
    offset_ += digitsAt;
    skipDigits();
  }
  return offset_ == endOfDigits ? Token::Kind::kInteger : Token::Kind::kNumber;
}

void Lexer::scanString() {
  const Position start = here();
  for (++offset_; peek() != '"'; ++offset_) {
    if (offset_ == text_.size() || peek() == '\n') fail(start, "this string has no closing `\"`");
    if (char decoded = 0; peek() == '\\') {
      const size_t length = decodeEscape(text_.substr(offset_ + 1), decoded);
      if (length == 0) fail(here(), "unknown escape in a string");
      offset_ += length;
    }
  }
  ++offset_;
}

void Lexer::scanBlock() {
  const Position start = here();
  const size_t end = text_.find("}]", offset_ + 2);
  if (end == std::string_view::npos) fail(start, "this code block has no closing `}]`");
  while (offset_ < end + 2) advance();
}

}  // namespace pdlvm::pdll
