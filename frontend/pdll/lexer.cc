#include "pdlvm/frontend/pdll/lexer.h"

#include <algorithm>
#include <charconv>
#include <utility>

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

bool isKeyword(std::string_view word) { return isAmong(word, kKeywords); }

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
    : file_(file), text_(withoutByteOrderMark(text)), origins_(origins) {}

void Lexer::advance() {
  if (text_[offset_++] != '\n') return;
  ++line_;
  lineStart_ = offset_;
}

void Lexer::skipSpace() {
  while (peek() == ' ' || peek() == '\t' || peek() == '\n' || peek() == '\r') advance();
}

void Lexer::skipWord() {
  while (isIdentifierStart(peek()) || isDigit(peek())) ++offset_;
}

void Lexer::skipDigits() {
  while (isDigit(peek())) ++offset_;
}

Token Lexer::next() {
  Token token = nextOrComment();
  while (token.kind == Token::Kind::kComment) token = nextOrComment();
  return token;
}

Token Lexer::nextOrComment() {
  skipSpace();
  const size_t start = offset_;
  Token token{.at = here()};
  token.kind = scan();
  token.text = text_.substr(start, offset_ - start);
  if (token.kind == Token::Kind::kIdentifier && isKeyword(token.text)) {
    token.kind = Token::Kind::kKeyword;
  }
  if (token.kind != Token::Kind::kComment) isAfterDot_ = token.is(".");
  return token;
}

Token::Kind Lexer::scan() {
  if (offset_ == text_.size()) return Token::Kind::kEnd;
  if (offset_ == 0 && !describeWideEncoding(text_).empty()) {
    offset_ = text_.size();
    return Token::Kind::kInvalid;
  }
  const char c = peek();
  if (c == '/' && peek(1) == '/') {
    offset_ = std::min(text_.find_first_of("\r\n", offset_), text_.size());
    return Token::Kind::kComment;
  }
  if (isIdentifierStart(c) || c == '#') {
    ++offset_;
    skipWord();
    return c == '#' ? Token::Kind::kDirective : Token::Kind::kIdentifier;
  }
  if (isDigit(c)) return scanNumber();
  if (c == '"') return scanString();
  if (c == '[' && peek(1) == '{') return scanBlock();
  if (c == '.' && peek(1) == '.' && peek(2) == '.') {
    offset_ += 3;
    return Token::Kind::kPunctuation;
  }
  if (isAmong(text_.substr(offset_, 2), kPairs)) {
    offset_ += 2;
    return Token::Kind::kPunctuation;
  }
  if (c == '/' && peek(1) == '*') {
    const size_t end = text_.find("*/", offset_ + 2);
    for (const size_t stop = end == std::string_view::npos ? text_.size() : end + 2;
         offset_ < stop;)
      advance();
    return Token::Kind::kInvalid;
  }
  ++offset_;
  if (std::string_view(".,:;=<>(){}[]+-*/%&|^~?").find(c) != std::string_view::npos)
    return Token::Kind::kPunctuation;
  // The rest of a character in UTF-8.
  while ((static_cast<unsigned char>(peek()) & 0xC0U) == 0x80U) ++offset_;
  return Token::Kind::kInvalid;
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

Token::Kind Lexer::scanString() {
  Token::Kind kind = Token::Kind::kString;
  for (++offset_; peek() != '"'; ++offset_) {
    if (offset_ == text_.size() || peek() == '\n') return Token::Kind::kInvalid;
    if (char decoded = 0; peek() == '\\') {
      const size_t length = decodeEscape(text_.substr(offset_ + 1), decoded);
      if (length == 0) kind = Token::Kind::kInvalid;
      offset_ += length;
    }
  }
  ++offset_;
  return kind;
}

Token::Kind Lexer::scanBlock() {
  const size_t end = text_.find("}]", offset_ + 2);
  const bool isClosed = end != std::string_view::npos;
  while (offset_ < (isClosed ? end + 2 : text_.size())) advance();
  return isClosed ? Token::Kind::kString : Token::Kind::kInvalid;
}

Diagnostic describeInvalid(const Token& token) {
  const std::string_view text = token.text;
  if (const std::string_view problem = describeWideEncoding(text); !problem.empty()) {
    return {token.at, std::string(problem)};
  }
  if (text.starts_with("[{")) return {token.at, "this code block has no closing `}]`"};
  if (text.starts_with("/*")) return {token.at, "unexpected `/*`; a comment starts with `//`"};
  if (text == "!") return {token.at, "unexpected `!`; write `not`"};
  if (!text.starts_with('"')) {
    const std::string stray = describeStrayCharacter(text);
    return {token.at, stray.empty() ? "unexpected character" : stray};
  }
  for (size_t i = 0; (i = text.find('\\', i)) != std::string_view::npos; ++i) {
    char decoded = 0;
    const size_t length = decodeEscape(text.substr(i + 1), decoded);
    if (length == 0) {
      Position at = token.at;
      at.column += static_cast<uint32_t>(i);
      return {at, "unknown escape in a string"};
    }
    i += length;
  }
  return {token.at, "this string has no closing `\"`"};
}

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  Lexer lexer({}, text);
  for (Token token = lexer.nextOrComment(); token.kind != Token::Kind::kEnd;
       token = lexer.nextOrComment()) {
    tokens.push_back(token);
  }
  return tokens;
}

std::vector<Token> findDefinedNames(std::string_view text) {
  std::vector<Token> names;
  Lexer lexer({}, text);
  Token before;
  for (Token token = lexer.next(); token.kind != Token::Kind::kEnd;) {
    const Token after = lexer.next();
    // A name before another may be a misspelt `let`.
    const bool isDeclared = before.is("let") || (before.isName() && after.is("=")) ||
                            before.is("Constraint") || before.is("Rewrite");
    if (token.isName() && (isDeclared || after.is(":"))) names.push_back(token);
    before = std::exchange(token, after);
  }
  return names;
}

}  // namespace pdlvm::pdll
