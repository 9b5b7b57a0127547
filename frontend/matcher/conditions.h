#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <vector>

#include "frontend/matcher/questions.h"
#include "ir/operation.h"
#include "support/result.h"

namespace pdlvm::matcher {

/// One thing that must be true for a pattern to match.
struct Test {
  static constexpr uint32_t kNoGuard = UINT32_MAX;

  QuestionId question;
  /// Null if the question only holds or fails.
  ir::Attribute answer;
  /// A test waits for all tests of earlier stages. Each loop and each constraint is a stage of
  /// its own, so loops open as late as possible, and hooks see only what passed the rest.
  uint32_t stage = 0;
  /// Earlier tests that prove the subjects' paths free of nulls, and so must pass first.
  std::array<uint32_t, 2> guards = {kNoGuard, kNoGuard};
};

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
