#pragma once

#include "pdlvm/frontend/drr/scope.h"

namespace pdlvm::drr {

/// Writes the source pattern and the constraints of the scope's rule, and binds their names.
Statements writeMatch(Scope& scope, bool needsRootTypes);

}  // namespace pdlvm::drr
