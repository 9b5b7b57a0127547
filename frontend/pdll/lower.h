#pragma once

#include <vector>

#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/frontend/writer/op_writer.h"

namespace pdlvm::pdll {

/// Appends a checked pattern, as a `pdl.pattern`, to the writer's block. Calls of functions that
/// are written in PDLL are expanded in place. Returns its warnings. `excess` counts the
/// expressions by which a file's patterns have gone past what each has for free.
std::vector<Diagnostic> lowerPattern(const Pattern& pattern, frontend::OpWriter& writer,
                                     const HostInference& hostInfers, size_t& excess);

/// Lowering stops at its first error. For a pattern that has one, this finds all its bad literals.
void checkLiterals(const Pattern& pattern, ir::Context& context, Failures& failures);

}  // namespace pdlvm::pdll
