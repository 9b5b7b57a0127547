#pragma once

#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::matcher {

/// Who is to read the pdl_interp. Upstream's interpreter must never see a null operation, and for
/// our emitter the tests that guard against one are only work. The emitter also takes pdlvm's own
/// operations for checks that it would fuse.
enum class Reader : bool { kAny, kEmitter };

/// Lowers rules to pdl_interp.
///
/// Returns a new module in upstream's shape: `pdl_interp.func @matcher`, then `module @rewriters`.
/// Each `record_match` carries the `pdlvm.order` and `pdlvm.name` that the emitter reads.
ir::Operation* lowerRules(const rule::RuleSet& set, Reader reader);

}  // namespace pdlvm::matcher
