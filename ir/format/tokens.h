#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "pdlvm/ir/storage/enum_set.h"

namespace pdlvm::ir::format {

/// Tokens by how they start, which is all that a parser sees when it decides on an optional part.
enum class TokenClass : uint8_t {
  kOperand,
  kSuccessor,
  kSymbol,
  kString,
  kNumber,
  kType,
  kBrace,
  kBracket,
  kAngle,
  kColon,
  kComma,
  /// `#name`, and the attributes that start with a keyword.
  kOtherAttribute,
};

/// The tokens that a piece of syntax may start with.
struct FirstTokens {
  static FirstTokens ofLiteral(std::string_view literal) {
    switch (literal.size() == 1 ? literal.front() : '\0') {
      case '(':
        return {{TokenClass::kType}};
      case '{':
        return {{TokenClass::kBrace}};
      case '[':
        return {{TokenClass::kBracket}};
      case '<':
        return {{TokenClass::kAngle}};
      case ':':
        return {{TokenClass::kColon}};
      case ',':
        return {{TokenClass::kComma}};
      default:
        return {.literal = literal};
    }
  }

  EnumSet<TokenClass> classes;
  /// One that is in no class.
  std::string_view literal;
};

/// The tokens that a parser would take for a part that was left out, if they came next.
class Lookahead {
 public:
  bool empty() const { return classes_.empty() && numLiterals_ == 0; }

  void add(const FirstTokens& tokens) {
    classes_ = classes_ | tokens.classes;
    if (tokens.literal.empty()) return;
    if (numLiterals_ < literals_.size()) literals_[numLiterals_] = tokens.literal;
    ++numLiterals_;
  }

  /// Errs towards true when more literals were added than it can hold.
  bool overlaps(const FirstTokens& tokens) const {
    if (classes_.hasAnyOf(tokens.classes)) return true;
    if (tokens.literal.empty()) return false;
    return numLiterals_ > literals_.size() ||
           std::count(literals_.begin(), literals_.begin() + numLiterals_, tokens.literal) != 0;
  }

  void clear() {
    classes_ = {};
    numLiterals_ = 0;
  }

 private:
  EnumSet<TokenClass> classes_;
  std::array<std::string_view, 24> literals_;
  size_t numLiterals_ = 0;
};

}  // namespace pdlvm::ir::format
