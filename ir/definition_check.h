#pragma once

#include "ir/operation.h"
#include "support/result.h"

namespace pdlvm::ir {

/// Checks one operation against its definition, `verify` function included, but not what its
/// blocks hold. It has a definition, and no null operands.
Status checkDefinition(const Operation& op);

}  // namespace pdlvm::ir
