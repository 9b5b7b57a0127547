#pragma once

#include <vector>

#include "frontend/pdll/ast.h"
#include "frontend/pdll/pdll.h"
#include "frontend/writer/op_writer.h"

namespace pdlvm::pdll {

/// Appends a checked pattern, as a `pdl.pattern`, to the writer's block. Calls of functions that
/// are written in PDLL are expanded in place. Returns its warnings.
std::vector<Diagnostic> lowerPattern(const Pattern& pattern, frontend::OpWriter& writer,
                                     const HostInference& hostInfers);

}  // namespace pdlvm::pdll
