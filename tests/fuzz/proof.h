#pragma once

#include "pdlvm/compiler/compiler.h"

namespace pdlvm::fuzz {

/// Follows the first paths through each of the compiler's patterns as the prover does, but asks no
/// solver.
void statePaths(ir::Context& context, const Compiler& compiler);

}  // namespace pdlvm::fuzz
