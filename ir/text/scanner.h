#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm::ir {

/// A place in the text that is being parsed.
using SourceLoc = const char*;

/// Carries an error to the functions of `ir/text/parser.h`, which return it as a value.
struct SyntaxError : std::exception {
  explicit SyntaxError(Diagnostic diagnostic) : diagnostic(std::move(diagnostic)) {}
  Diagnostic diagnostic;
};

/// A cursor over MLIR text. It makes no tokens: it always rests on the first character of the next
/// one, and the caller says what to read there.
///
/// Here and in the parsers built on it, `consume...If` and `parseOptional...` read nothing unless
/// their subject comes next, while `expect...` and `parse...` fail.
class Scanner {
 public:
  struct LineAndColumn {
    uint32_t line;
    uint32_t column;
  };

  /// An integer or float literal. `digits` is empty if there was none.
  struct Number {
    std::string_view digits;
    bool isNegative = false;
    bool isFloat = false;

    bool isHex() const { return digits.starts_with("0x"); }
  };

  Scanner(std::string_view text, std::string_view fileName, uint32_t firstLine);

  SourceLoc getCurrentLocation() const { return next_; }
  /// Goes back, or forward, to a place that `getCurrentLocation` gave.
  void resetTo(SourceLoc at) { next_ = at; }
  /// The end of the token that was read last.
  SourceLoc getTokenEnd() const { return tokenEnd_; }
  /// Ends a token at `at`, and moves to the start of the next.
  void advanceTo(SourceLoc at) {
    tokenEnd_ = at;
    next_ = skipWhile<isSpace>(at);
    if (peek() == '/') [[unlikely]] {
      skipComments();
    }
  }

  bool atEnd() const { return next_ == end_; }
  /// The first character of the next token; NUL at the end.
  char peek() const { return charAt(next_); }
  /// Takes time in proportion to the distance from the place last asked about.
  LineAndColumn getLineAndColumn(SourceLoc at);
  SourcePosition getPosition(SourceLoc at);

  [[noreturn]] void fail(SourceLoc at, std::string_view message);
  /// Empty if a token can start with the next character.
  std::string describeNextIfStray() const;
  /// Fails at the next token.
  [[noreturn]] void fail(std::string_view message) { fail(next_, message); }
  /// Fails with `expected <what>` at the end of the previous token, where `what` is missing.
  [[noreturn]] void failExpected(std::string_view what);

  bool consumeIf(char punctuation) {
    if (peek() != punctuation || (punctuation == '-' && startsWith("->"))) return false;
    advanceTo(next_ + 1);
    return true;
  }
  bool consumeIf(std::string_view punctuation) {
    if (punctuation.size() == 1) return consumeIf(punctuation.front());
    if (!startsWith(punctuation)) return false;
    advanceTo(next_ + punctuation.size());
    return true;
  }
  /// The message reads `expected '<punctuation>' <purpose>`.
  void expect(char punctuation, std::string_view purpose = {}) {
    if (!consumeIf(punctuation)) failMissing({&punctuation, 1}, purpose);
  }
  void expect(std::string_view punctuation, std::string_view purpose = {}) {
    if (!consumeIf(punctuation)) failMissing(punctuation, purpose);
  }

  /// The bare identifier that comes next, or nothing.
  std::string_view peekKeyword() const {
    if (!isIdentifierStart(peek())) return {};
    return {next_, skipWhile<isIdentifierPart>(next_)};
  }
  std::string_view parseOptionalKeyword() { return take(peekKeyword()); }
  std::string_view parseKeyword();
  bool consumeKeywordIf(std::string_view keyword) {
    if (!startsWith(keyword) || isIdentifierPart(charAt(next_ + keyword.size()))) return false;
    advanceTo(next_ + keyword.size());
    return true;
  }
  void expectKeyword(std::string_view keyword, std::string_view purpose = {});

  /// The value of a string literal. It is valid until the next string is read.
  std::string_view parseString();
  std::string_view parseKeywordOrString();

  bool atNumber() const { return isDigit(peek()) || (peek() == '-' && !startsWith("->")); }
  /// Reads an optional minus sign, and then a literal if there is one.
  Number scanNumber();
  /// A decimal or hexadecimal integer, with an optional minus sign.
  int64_t parseInteger();
  uint64_t parseUnsigned();

  /// `%name`, `^name`, `#name` or `!name`, which must come next, without its first character.
  std::string_view parseSuffixName() { return take({next_, findSuffixEnd(next_)}).substr(1); }

  /// All from an opening `bracket` to the one that closes it, as it is written.
  std::string_view parseRawBody(char bracket) { return take({next_, findBodyEnd(next_, bracket)}); }

  /// One or more elements.
  template <class ParseElement>
  void parseCommaSeparatedList(ParseElement parseElement) {
    do {
      parseElement();
    } while (consumeIf(','));
  }

  /// Any number of elements between brackets.
  template <class ParseElement>
  void parseDelimitedList(char open, char close, ParseElement parseElement,
                          std::string_view purpose = {}) {
    expect(open, purpose);
    if (consumeIf(close)) return;
    parseCommaSeparatedList(parseElement);
    expect(close, purpose);
  }

 protected:
  std::string_view text() const { return {begin_, end_}; }
  std::string_view rest() const { return {next_, end_}; }
  char charAt(SourceLoc at) const { return at != end_ ? *at : '\0'; }
  bool startsWith(std::string_view prefix) const { return rest().starts_with(prefix); }

  template <auto Matches>
  SourceLoc skipWhile(SourceLoc at) const {
    while (at != end_ && Matches(*at)) ++at;
    return at;
  }

  /// Moves past `token`, which is empty or starts at the cursor.
  std::string_view take(std::string_view token) {
    if (!token.empty()) advanceTo(next_ + token.size());
    return token;
  }

  /// As `advanceTo`, if `getLineAndColumn` was last asked about the line that ends at `end`.
  void finishLine(SourceLoc end) {
    counted_ = end;
    if (charAt(end) == '\n') {
      lineStart_ = ++counted_;
      ++line_;
    }
    advanceTo(end);
  }

  /// The end of the name that follows the sigil at `at`.
  SourceLoc findSuffixEnd(SourceLoc at) {
    const SourceLoc end =
        isDigit(charAt(at + 1)) ? skipWhile<isDigit>(at + 1) : skipWhile<isSuffixPart>(at + 1);
    if (end == at + 1) failInvalidName(at);
    return end;
  }
  /// The end of the string literal that starts at `at`.
  SourceLoc findStringEnd(SourceLoc at);
  /// The end of the balanced text that starts at `at`, with `bracket`.
  SourceLoc findBodyEnd(SourceLoc at, char bracket = '<');

 private:
  void skipComments();
  [[noreturn]] void failMissing(std::string_view token, std::string_view purpose);
  [[noreturn]] void failInvalidName(SourceLoc at);
  uint64_t toUnsigned(const Number& number, SourceLoc at);

  SourceLoc begin_;
  SourceLoc end_;
  SourceLoc next_;
  SourceLoc tokenEnd_;
  std::string_view fileName_;

  /// The place that `getLineAndColumn` saw last, and its line.
  SourceLoc counted_;
  SourceLoc lineStart_;
  uint32_t line_;

  std::string unescaped_;
};

}  // namespace pdlvm::ir
