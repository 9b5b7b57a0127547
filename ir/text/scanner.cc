#include "pdlvm/ir/text/scanner.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "pdlvm/support/encoding.h"

namespace pdlvm::ir {
namespace {

bool isWithinLine(char c) { return c != '\n' && c != '\r'; }

std::string_view describeName(char sigil) {
  switch (sigil) {
    case '%':
      return "SSA name";
    case '^':
      return "block name";
    case '#':
      return "attribute name";
    default:
      return "type identifier";
  }
}

}  // namespace

Scanner::Scanner(std::string_view text, std::string_view fileName, uint32_t firstLine)
    : begin_(withoutByteOrderMark(text).data()),
      end_(text.data() + text.size()),
      next_(begin_),
      tokenEnd_(begin_),
      fileName_(fileName),
      counted_(begin_),
      lineStart_(begin_),
      line_(firstLine) {
  advanceTo(begin_);
}

Scanner::LineAndColumn Scanner::getLineAndColumn(SourceLoc at) {
  if (at < lineStart_) {
    line_ -= static_cast<uint32_t>(std::count(at, lineStart_, '\n'));
    // No line break gives npos, and so the start of the text.
    lineStart_ = begin_ + (std::string_view(begin_, at).rfind('\n') + 1);
    counted_ = at;
  }
  while (counted_ < at) {
    const size_t lineBreak = std::string_view(counted_, at).find('\n');
    if (lineBreak == std::string_view::npos) {
      counted_ = at;
    } else {
      lineStart_ = counted_ += lineBreak + 1;
      ++line_;
    }
  }
  return {line_, static_cast<uint32_t>(at - lineStart_ + 1)};
}

SourcePosition Scanner::getPosition(SourceLoc at) {
  const auto [line, column] = getLineAndColumn(at);
  return {std::string(fileName_), line, column};
}

std::string Scanner::describeNextIfStray() const { return describeStrayCharacter({next_, end_}); }

void Scanner::fail(SourceLoc at, std::string_view message) {
  // Whatever was expected, no token starts with such a character, and it may have cut one short.
  if (const std::string stray = describeNextIfStray(); !stray.empty()) {
    throw SyntaxError(Diagnostic(getPosition(next_), stray));
  }
  throw SyntaxError(Diagnostic(getPosition(at), std::string(message)));
}

void Scanner::failExpected(std::string_view what) {
  const bool hasPreviousToken = tokenEnd_ != begin_ && tokenEnd_ <= next_;
  fail(hasPreviousToken ? tokenEnd_ : next_, fmt::format("expected {}", what));
}

void Scanner::failMissing(std::string_view token, std::string_view purpose) {
  failExpected(fmt::format("'{}'{}{}", token, purpose.empty() ? "" : " ", purpose));
}

void Scanner::skipComments() {
  while (startsWith("//")) {
    next_ = skipWhile<isWithinLine>(next_);
    next_ = skipWhile<isSpace>(next_);
  }
}

std::string_view Scanner::parseKeyword() {
  const std::string_view keyword = parseOptionalKeyword();
  if (keyword.empty()) fail("expected valid keyword");
  return keyword;
}

void Scanner::expectKeyword(std::string_view keyword, std::string_view purpose) {
  if (!consumeKeywordIf(keyword)) failMissing(keyword, purpose);
}

SourceLoc Scanner::findStringEnd(SourceLoc at) {
  ++at;
  while (true) {
    at = skipWhile<isPlainInString>(at);
    if (charAt(at) == '"') return at + 1;
    if (charAt(at) != '\\') fail(at, "expected '\"' in string literal");
    const char escaped = charAt(at + 1);
    if (escaped == '"' || escaped == '\\' || escaped == 'n' || escaped == 't') {
      at += 2;
    } else if (isHexDigit(escaped) && isHexDigit(charAt(at + 2))) {
      at += 3;
    } else {
      fail(at, "unknown escape in string literal");
    }
  }
}

std::string_view Scanner::parseString() {
  if (peek() != '"') fail("expected string");
  const std::string_view literal = take({next_, findStringEnd(next_)});
  const std::string_view body = literal.substr(1, literal.size() - 2);
  if (body.find('\\') == std::string_view::npos) return body;

  unescaped_.clear();
  for (size_t i = 0; i < body.size(); ++i) {
    char c = body[i];
    if (c == '\\') {
      c = body[++i];
      if (c == 'n') {
        c = '\n';
      } else if (c == 't') {
        c = '\t';
      } else if (isHexDigit(c)) {
        c = static_cast<char>((hexDigitValue(c) * 16) + hexDigitValue(body[++i]));
      }
    }
    unescaped_ += c;
  }
  return unescaped_;
}

std::string_view Scanner::parseKeywordOrString() {
  if (peek() == '"') return parseString();
  if (!isIdentifierStart(peek())) fail("expected valid keyword or string");
  return parseKeyword();
}

Scanner::Number Scanner::scanNumber() {
  Number number;
  number.isNegative = consumeIf('-');
  SourceLoc end = skipWhile<isDigit>(next_);
  if (end == next_) return number;

  if (startsWith("0x") && isHexDigit(charAt(end + 1))) {
    end = skipWhile<isHexDigit>(end + 1);
  } else if (charAt(end) == '.') {
    number.isFloat = true;
    end = skipWhile<isDigit>(end + 1);
    if (charAt(end) == 'e' || charAt(end) == 'E') {
      const bool hasSign = charAt(end + 1) == '-' || charAt(end + 1) == '+';
      const SourceLoc exponent = end + (hasSign ? 2 : 1);
      if (isDigit(charAt(exponent))) end = skipWhile<isDigit>(exponent);
    }
  }
  number.digits = take({next_, end});
  return number;
}

uint64_t Scanner::toUnsigned(const Number& number, SourceLoc at) {
  if (number.digits.empty() || number.isFloat) fail(at, "expected integer value");
  const std::string_view digits = number.digits.substr(number.isHex() ? 2 : 0);
  uint64_t value = 0;
  const std::from_chars_result result = std::from_chars(
      digits.data(), digits.data() + digits.size(), value, number.isHex() ? 16 : 10);
  if (result.ec != std::errc()) fail(at, "integer value too large");
  return value;
}

int64_t Scanner::parseInteger() {
  const SourceLoc at = next_;
  const Number number = scanNumber();
  const uint64_t magnitude = toUnsigned(number, at);
  const uint64_t largest =
      uint64_t{std::numeric_limits<int64_t>::max()} + (number.isNegative ? 1 : 0);
  if (magnitude > largest) fail(at, "integer value too large");
  return static_cast<int64_t>(number.isNegative ? 0 - magnitude : magnitude);
}

uint64_t Scanner::parseUnsigned() {
  const SourceLoc at = next_;
  if (!isDigit(peek())) fail("expected integer value");
  return toUnsigned(scanNumber(), at);
}

void Scanner::failInvalidName(SourceLoc at) {
  fail(at, fmt::format("invalid {}", describeName(*at)));
}

SourceLoc Scanner::findBodyEnd(SourceLoc at, char bracket) {
  if (charAt(at) != bracket) failMissing({&bracket, 1}, {});
  const SourceLoc start = at;
  std::string open;
  const auto failUnbalanced = [&] {
    fail(start, fmt::format("unbalanced '{}' character in pretty dialect name", open.back()));
  };
  do {
    const char c = charAt(at);
    if (c == '"') {
      at = findStringEnd(at);
      continue;
    }
    if (c == '\0') {
      failUnbalanced();
    } else if (c == '-' && charAt(at + 1) == '>') {
      ++at;
    } else if (closingBracket(c) != '\0') {
      open += c;
    } else if (c == '>' || c == ']' || c == ')' || c == '}') {
      if (c != closingBracket(open.back())) failUnbalanced();
      open.pop_back();
    }
    ++at;
  } while (!open.empty());
  return at;
}

}  // namespace pdlvm::ir
