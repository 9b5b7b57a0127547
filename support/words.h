#pragma once

#include <algorithm>
#include <string_view>

namespace pdlvm {

/// Removes and returns the text before the first `separator`, or all of it.
constexpr std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

}  // namespace pdlvm
