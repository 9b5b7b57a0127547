#pragma once

#include <vector>

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm::pdl {

/// How to find all of a pattern's operations, given one.
///
/// Going down, from an operation to its operands' definitions, costs nothing. A pattern with
/// several roots must also go up, through the users of a value, and each such step is a loop.
struct SearchPlan {
  /// The operation that the driver offers.
  ir::Value root;
  /// For each further root, the variables that lead up to it from one that is known by then.
  std::vector<std::vector<ir::Value>> climbs;
};

/// The plan with the fewest loops. Ties fall as in upstream, since the choice of root shows in
/// the rewritten IR. For a pattern with subpatterns it has only the root, since what those reach
/// needs no search.
Result<SearchPlan> planSearch(const ir::Operation& pattern);

/// The shortest way up to the operation `root` from a variable that is known, which comes first.
/// Empty if there is none.
std::vector<ir::Value> planClimb(ir::Value root, FunctionRef<bool(ir::Value)> isKnown);

}  // namespace pdlvm::pdl
