#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::bytecode {

/// Compiles a verified `pdl_interp.func`, and the rewriters that it records, into one unit.
///
/// Two discardable attributes on a `record_match` carry what pdl_interp cannot say: `pdlvm.name`
/// is the pattern's name, and `pdlvm.order` its place in the source. With the latter, ties of
/// benefit go to the pattern with more matched operations, then to the earlier one.
Result<Unit> emitUnit(const ir::Operation& matcher);

}  // namespace pdlvm::bytecode
