#pragma once

#include <array>
#include <cstdint>
#include <string_view>

/// The classes of characters in MLIR's text. Unlike <cctype>, they ignore the locale.

namespace pdlvm::ir {
namespace detail {

enum CharacterClass : uint8_t {
  kDigit = 1,
  kHexDigit = 2,
  kLetter = 4,
  kIdentifier = 8,
  kSuffix = 16,
  kSpace = 32,
  kSpecialInString = 64,
};

inline constexpr auto kCharacterClasses = [] {
  std::array<uint8_t, 256> table{};
  const auto add = [&](std::string_view characters, unsigned classes) {
    for (const char c : characters) table[static_cast<uint8_t>(c)] |= classes;
  };
  add("0123456789", kDigit | kHexDigit | kIdentifier | kSuffix);
  add("abcdefABCDEF", kHexDigit);
  add("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", kLetter | kIdentifier | kSuffix);
  add("_$.", kIdentifier | kSuffix);
  add("-", kSuffix);
  add(" \t\n\r", kSpace);
  add("\"\\\n\v\f", kSpecialInString);
  return table;
}();

constexpr bool isIn(char c, CharacterClass members) {
  return (kCharacterClasses[static_cast<uint8_t>(c)] & members) != 0;
}

}  // namespace detail

constexpr bool isDigit(char c) { return detail::isIn(c, detail::kDigit); }
constexpr bool isHexDigit(char c) { return detail::isIn(c, detail::kHexDigit); }
constexpr bool isLetter(char c) { return detail::isIn(c, detail::kLetter); }
constexpr bool isSpace(char c) { return detail::isIn(c, detail::kSpace); }
constexpr bool isIdentifierStart(char c) { return isLetter(c) || c == '_'; }
constexpr bool isIdentifierPart(char c) { return detail::isIn(c, detail::kIdentifier); }
/// Part of a name that follows `%`, `^`, `#` or `!`.
constexpr bool isSuffixPart(char c) { return detail::isIn(c, detail::kSuffix); }
/// Stands for itself in a string literal.
constexpr bool isPlainInString(char c) { return !detail::isIn(c, detail::kSpecialInString); }

/// The value of a hexadecimal digit.
constexpr unsigned hexDigitValue(char digit) {
  const auto code = static_cast<uint8_t>(digit);
  return (code & 0xFU) + (code > '9' ? 9 : 0);
}

}  // namespace pdlvm::ir
