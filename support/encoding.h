#pragma once

#include <string_view>

namespace pdlvm {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

inline std::string_view withoutByteOrderMark(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? text.substr(kByteOrderMark.size()) : text;
}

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
