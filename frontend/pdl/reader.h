#pragma once

#include <span>

#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::pdl {

/// Reads verified `pdl.pattern` operations of `context`, given in source order.
Result<rule::RuleSet> readRules(ir::Context& context, std::span<ir::Operation* const> patterns);

}  // namespace pdlvm::pdl
