#pragma once

#include <string>
#include <string_view>

namespace pdlvm {

/// `text` with each control character written as `\0A` and so on, so that it stays on one line.
std::string oneLine(std::string_view text);

/// `text` as an MLIR string literal, on one line.
std::string quote(std::string_view text);

}  // namespace pdlvm
