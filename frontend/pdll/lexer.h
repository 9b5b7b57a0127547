#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/pdll/failure.h"

namespace pdlvm::pdll {

/// Most words differ in their first character, and that saves a call of `memcmp`.
constexpr bool isSameWord(std::string_view a, std::string_view b) {
  return a.size() == b.size() && (a.empty() || a[0] == b[0]) && (a.size() <= 1 || a == b);
}

constexpr bool isAmong(std::string_view word, std::span<const std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view each) { return isSameWord(word, each); });
}

struct Token {
  enum class Kind : uint8_t {
    kEnd,
    kIdentifier,
    /// Includes `_`, and the three that can also be names: `attr`, `op` and `type`.
    kKeyword,
    kPunctuation,
    /// Only digits.
    kInteger,
    /// Any other number: `0xFF`, `1.5`, `1e-6`.
    kNumber,
    /// `"..."` or `[{...}]`.
    kString,
    /// `#include`.
    kDirective,
    /// Only `tokenize` gives these.
    kComment,
    /// `describeInvalid` says what is wrong with it.
    kInvalid,
  };

  /// Whether it is this keyword or this punctuation.
  bool is(std::string_view spelling) const {
    return (kind == Kind::kKeyword || kind == Kind::kPunctuation) && isSameWord(text, spelling);
  }
  /// Whether it is a word such as `for`, which is a keyword only where no name could stand.
  bool isSoftKeyword(std::string_view word) const {
    return kind == Kind::kIdentifier && text == word;
  }
  /// Whether it can name a variable.
  bool isName() const { return kind == Kind::kIdentifier || is("attr") || is("op") || is("type"); }
  /// Whether it can name an attribute, a member or part of an operation.
  bool isWord() const { return kind == Kind::kIdentifier || (kind == Kind::kKeyword && !is("_")); }

  /// A string's content, with its escapes resolved.
  std::string stringValue() const;

  Kind kind = Kind::kEnd;
  std::string_view text;
  Position at;
};

bool isKeyword(std::string_view word);

Diagnostic describeInvalid(const Token& token);

/// All the tokens of `text` and its comments, without the end.
std::vector<Token> tokenize(std::string_view text);

/// The names that a piece of text seems to define. It need not parse.
std::vector<Token> findDefinedNames(std::string_view text);

/// Cuts PDLL text into tokens. It is a small value: a copy looks ahead.
class Lexer {
 public:
  /// If the text is generated, `origins` has the position that each of its lines stands for.
  Lexer(std::string_view file, std::string_view text, std::span<const Position> origins = {});

  Token next();
  Token nextOrComment();

 private:
  char peek(size_t ahead = 0) const {
    return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
  }
  Position here() const {
    if (line_ <= origins_.size()) return origins_[line_ - 1];
    return {file_, line_, static_cast<uint32_t>(offset_ - lineStart_ + 1)};
  }

  void advance();
  void skipSpace();
  void skipWord();
  void skipDigits();
  Token::Kind scan();
  Token::Kind scanNumber();
  Token::Kind scanString();
  Token::Kind scanBlock();

  std::string_view file_;
  std::string_view text_;
  std::span<const Position> origins_;
  size_t offset_ = 0;
  size_t lineStart_ = 0;
  uint32_t line_ = 1;
  /// If so, digits name a member, and `t.0.1` holds no fraction.
  bool isAfterDot_ = false;
};

}  // namespace pdlvm::pdll
