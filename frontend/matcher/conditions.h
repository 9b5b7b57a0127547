#pragma once

#include <tsl/robin_map.h>

#include <vector>

#include "pdlvm/frontend/matcher/questions.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::matcher {

/// The match part of one pattern, as tests on positions.
struct Conditions {
  /// In a valid order, with the tests that most often fail first.
  std::vector<Test> tests;
  /// Where each of the pattern's variables is found.
  tsl::robin_map<ir::Value, PositionId, ir::ValueHash> positions;
  /// The matched operations, root first.
  std::vector<PositionId> operations;
  /// Null if the root may have any name.
  ir::Attribute rootName;
};

/// `pattern` is a verified `pdl.pattern`.
Result<Conditions> extractConditions(const ir::Operation& pattern, Questions& questions);

/// The error for a variable that something needs and nothing gives a value.
Diagnostic unboundVariable(ir::Value variable);

}  // namespace pdlvm::matcher
