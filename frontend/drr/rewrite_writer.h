#pragma once

#include "pdlvm/frontend/drr/scope.h"

namespace pdlvm::drr {

/// Whether the rewrite may give the root's types to a new operation.
bool needsRootTypes(const Rule& rule);

/// Writes the result patterns of the scope's rule: one statement, or the head of a block and then
/// its statements. As little as can be is left to hooks.
Statements writeRewrite(Scope& scope);

}  // namespace pdlvm::drr
