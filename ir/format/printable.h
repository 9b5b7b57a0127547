#pragma once

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

/// What any custom syntax needs of a defined operation: it agrees with its definition, and each of
/// its attributes is stored where the parser would put it.
bool isPrintableAsDefined(const Operation& op);

}  // namespace pdlvm::ir
