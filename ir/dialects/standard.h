#pragma once

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation_name.h"

namespace pdlvm::ir {

/// Defines every operation of builtin, func, arith, math, cf, pdl and pdl_interp, and the common
/// ones of scf, unless it has a definition already. Those of StableHLO, and the assumed definitions
/// of MLIR's other dialects, follow as their names are used.
void registerStandardDialects(Context& context);

/// Whether `name` has a definition from `registerStandardDialects` that is more than assumed.
bool isStandardOp(OperationName name);

}  // namespace pdlvm::ir
