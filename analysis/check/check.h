#pragma once

#include <vector>

#include "analysis/check/warning.h"
#include "compiler/compiler.h"

namespace pdlvm::check {

/// Finds what is probably a mistake in the compiler's patterns, taken as one set. The warnings are
/// sorted by position. `context` is the compiler's.
Result<std::vector<Warning>> checkPatterns(const Compiler& compiler, ir::Context& context);

}  // namespace pdlvm::check
