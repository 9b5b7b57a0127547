#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace pdlvm {

/// Nothing unless all of `text` is a decimal number that fits.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

}  // namespace pdlvm
