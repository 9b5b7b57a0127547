#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// The quoting of option values. `"..."`, `'...'` and `{...}` each make one value of what they
/// hold. Brackets of the three kinds nest, and there are no escape sequences.

namespace pdlvm {

inline constexpr std::string_view kPipelineSpaces = " \t\r\n";

struct OptionScan {
  /// The place of the stop, or the end of the text, or the quote or bracket that is not matched.
  size_t position;
  bool isBalanced;
};

/// Finds the first of `stops` that is outside all quotes and brackets.
OptionScan scanOptionText(std::string_view text, std::string_view stops);

/// Removes the spaces around `text`, and then one pair of quotes or braces around all of it.
std::string_view unwrapOptionText(std::string_view text);

/// The reverse of `unwrapOptionText`, which leaves a plain word as it is.
std::string wrapOptionText(std::string_view value);

}  // namespace pdlvm
