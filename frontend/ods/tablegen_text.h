#pragma once

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

/// What TableGen's records do not tell of a file, and only its text does.

namespace pdlvm::ods {

/// The length of the comment, code block or string that `text` starts with, or else 1.
size_t tokenLength(std::string_view text);

/// The name of each included file, and whether it is under a condition.
std::vector<std::pair<std::string_view, bool>> findIncludedNames(std::string_view text);

}  // namespace pdlvm::ods
