#pragma once

#include <cstdio>
#include <string_view>

namespace pdlvm::tools {

/// Ignores failure, since there is nowhere left to report it.
inline void printToStandardError(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace pdlvm::tools
