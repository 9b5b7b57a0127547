#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pdlvm::ir::stablehlo {

/// The body of an attribute as StableHLO prints it, if it is one that has several spellings.
std::optional<std::string> respell(std::string_view dialect, std::string_view body);

}  // namespace pdlvm::ir::stablehlo
