#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/support/result.h"

namespace pdlvm::bytecode {

/// Proves, in one pass over the code, all that the VM takes on trust:
///
/// - every instruction is whole, and every index is within its table;
/// - every register has a kind that its instruction accepts, and is written before it is read;
/// - hooks and rewriters get the arguments that they declare;
/// - every jump goes forward, to an instruction in the same loop, so that each function ends;
/// - matchers do not change the IR.
Status verify(const Program& program);

}  // namespace pdlvm::bytecode
