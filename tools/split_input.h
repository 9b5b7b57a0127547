#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pdlvm::tools {

/// On a line of its own, this separates the parts of a split file.
inline constexpr std::string_view kSplitMarker = "// -----";

struct InputPart {
  std::string_view text;
  uint32_t firstLine = 1;
};

/// There is always one part more than there are markers.
std::vector<InputPart> splitInput(std::string_view text);

}  // namespace pdlvm::tools
