#pragma once

#include "ir/context.h"
#include "ir/operation_name.h"

namespace pdlvm::ir {

/// Defines every operation of builtin, func, arith, math, cf, pdl and pdl_interp, and the common
/// ones of scf, unless it has a definition already.
void registerStandardDialects(Context& context);

/// Whether `name` has the definition that `registerStandardDialects` gives it.
bool isStandardOp(OperationName name);

}  // namespace pdlvm::ir
