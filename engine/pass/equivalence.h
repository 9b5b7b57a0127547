#pragma once

#include <cstdint>

#include "pdlvm/ir/operation.h"

namespace pdlvm {

/// Whether the operations differ at most in locations, in the values that they define, and in the
/// order of a commutative operation's operands. That goes for all that they hold, too.
bool isEquivalent(const ir::Operation& lhs, const ir::Operation& rhs);

/// The same for equivalent operations.
uint64_t hashForEquivalence(const ir::Operation& op);

}  // namespace pdlvm
