#pragma once

#include "ir/context.h"
#include "ir/operation_name.h"

namespace pdlvm::ir {

/// Defines every operation of builtin, func, arith, pdl and pdl_interp that has no definition yet.
void registerStandardDialects(Context& context);

/// Whether `name` has the definition that `registerStandardDialects` gives it.
bool isStandardOp(OperationName name);

}  // namespace pdlvm::ir
