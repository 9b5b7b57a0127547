#pragma once

#include <string_view>

namespace pdlvm::fuzz {

/// Asks all that an editor can about a buffer. Returns whether that has no error.
bool runEditor(std::string_view input);

}  // namespace pdlvm::fuzz
