#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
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

constexpr bool isDialectName(std::string_view name) {
  return !name.empty() && isIdentifierStart(name.front()) &&
         std::ranges::all_of(name, isIdentifierPart);
}

/// NUL unless `open` is an opening bracket.
constexpr char closingBracket(char open) {
  const size_t index = std::string_view("<[({").find(open);
  return index == std::string_view::npos ? '\0' : ">])}"[index];
}

/// The length of the string literal that starts `text`. One that is not closed takes all of it.
constexpr size_t stringLength(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && text[length] != '"') length += text[length] == '\\' ? 2 : 1;
  return std::min(length + 1, text.size());
}

/// The value of a hexadecimal digit.
constexpr unsigned hexDigitValue(char digit) {
  const auto code = static_cast<uint8_t>(digit);
  return (code & 0xFU) + (code > '9' ? 9 : 0);
}

}  // namespace pdlvm::ir
