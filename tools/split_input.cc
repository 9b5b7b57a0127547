#include "tools/split_input.h"

#include <algorithm>
#include <cstddef>

namespace pdlvm::tools {
namespace {

bool isMarker(std::string_view line) {
  constexpr std::string_view kBlanks = " \t\r\n";
  line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
  return line.starts_with(kSplitMarker) &&
         line.find_first_not_of(kBlanks, kSplitMarker.size()) == std::string_view::npos;
}

}  // namespace

std::vector<InputPart> splitInput(std::string_view text) {
  std::vector<InputPart> parts = {{.text = text}};
  for (uint32_t lineNumber = 1; !text.empty(); ++lineNumber) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    if (isMarker(line)) {
      parts.back().text.remove_suffix(line.size() + text.size());
      parts.push_back({.text = text, .firstLine = lineNumber + 1});
    }
  }
  return parts;
}

}  // namespace pdlvm::tools
