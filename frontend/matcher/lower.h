#pragma once

#include <span>

#include "ir/operation.h"
#include "support/result.h"

namespace pdlvm::matcher {

/// Lowers verified `pdl.pattern` operations, given in source order, to pdl_interp.
///
/// Returns a new module in upstream's shape: `pdl_interp.func @matcher`, then `module @rewriters`.
/// Each `record_match` carries the `pdlvm.order` and `pdlvm.name` that the emitter reads.
Result<ir::Operation*> lowerPatterns(ir::Context& context,
                                     std::span<ir::Operation* const> patterns);

}  // namespace pdlvm::matcher
