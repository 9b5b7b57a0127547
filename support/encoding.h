#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pdlvm {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

inline std::string_view withoutByteOrderMark(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

constexpr bool isContinuationByte(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) == 0x80;
}

struct Character {
  uint32_t code;
  /// In bytes.
  size_t length;
};

/// The first character of `text`. Nothing if that is not UTF-8.
std::optional<Character> decodeCharacter(std::string_view text);

/// Whether an editor shows it as a plain space or not at all, although it is neither.
bool isInvisible(uint32_t code);

/// The error for code that goes on with a character that no token has, such as "unexpected
/// character U+00A0 (a no-break space)". Empty if `text` starts with printable ASCII, or is empty.
std::string describeStrayCharacter(std::string_view text);

/// What to tell the user if `text` starts as UTF-16 or UTF-32 does, with a mark or without; else
/// empty.
inline std::string_view describeWideEncoding(std::string_view text) {
  using std::string_view_literals::operator""sv;
  const bool hasMark = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  const bool isWide = hasMark || (text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0'));
  if (text.starts_with("\0\0\xFE\xFF"sv) || (isWide && text.substr(2, 2) == "\0\0"sv)) {
    return "this file is encoded in UTF-32; save it as UTF-8";
  }
  return isWide ? "this file is encoded in UTF-16; save it as UTF-8" : "";
}

}  // namespace pdlvm
