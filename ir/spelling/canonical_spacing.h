#pragma once

#include <string>
#include <string_view>

namespace pdlvm::ir {

/// Respaces the body of a dialect's type or attribute in MLIR's usual style. Bodies with the same
/// tokens give the same text, and that text has those tokens.
std::string canonicalSpacing(std::string_view body);

}  // namespace pdlvm::ir
