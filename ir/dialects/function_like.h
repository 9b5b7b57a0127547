#pragma once

#include <string_view>

#include "pdlvm/ir/dialects/op_table.h"
#include "pdlvm/ir/operation.h"

/// What `func.func` and `pdl_interp.func` share.

namespace pdlvm::ir {

/// Adds an operation with a function's name, signature, syntax and checks, but no region yet.
OpRow addFunctionLike(OpTable& table, std::string_view name);

/// The `verify` of such an operation, for one that has more to check.
Status verifyFunctionLike(const Operation& op);

/// Null if `op` has no valid `function_type`.
FunctionType getFunctionType(const Operation& op);

}  // namespace pdlvm::ir
