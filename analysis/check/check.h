#pragma once

#include <set>
#include <vector>

#include "pdlvm/analysis/check/warning.h"
#include "pdlvm/compiler/compiler.h"

namespace pdlvm::check {

/// Finds what is probably a mistake in the compiler's patterns, taken as one set. It does not look
/// for the `disabled` kinds. The warnings are sorted by position, after those of files that it
/// cannot check. `context` is the compiler's.
Result<std::vector<Warning>> checkPatterns(
    const Compiler& compiler, ir::Context& context, const std::set<Kind>& disabled = {},
    const Poll& poll = [] {});

/// As the command prints it: with its kind, the lines that it points at, and its example.
std::string render(const Warning& warning, SourceFiles& sources);

}  // namespace pdlvm::check
