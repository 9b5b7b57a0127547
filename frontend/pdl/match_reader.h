#pragma once

#include <tsl/robin_map.h>

#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::pdl {

struct BoundMatch {
  rule::Match match;
  /// Where each of the pattern's variables is found.
  tsl::robin_map<ir::Value, rule::PositionId, ir::ValueHash> positions;
};

/// Reads all but the rewrite of a verified `pdl.pattern`.
Result<BoundMatch> readMatch(const ir::Operation& pattern, rule::Questions& questions);

/// The error for a variable that something needs and nothing gives a value.
Diagnostic unboundVariable(ir::Value variable);

}  // namespace pdlvm::pdl
