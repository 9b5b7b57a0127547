#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "pdlvm/frontend/rule/questions.h"

namespace pdlvm::pdl {

using rule::Position;
using rule::PositionId;
using rule::Question;
using rule::QuestionId;
using rule::Questions;
using rule::Test;

/// Collects one pattern's tests, and works out what each has to wait for.
class TestList {
 public:
  explicit TestList(Questions& questions) : questions_(questions) { tests_.reserve(kUsualSize); }

  /// Interns a position, which waits for whatever its parent waits for.
  PositionId step(const Position& position);

  /// Says where the next tests come from. Returns the place that was set before.
  ir::Location setLocation(ir::Location location) { return std::exchange(location_, location); }

  void require(const Question& question, ir::Attribute answer = {});
  /// As `require`, for a test that proves its subject not null. Later tests that read the subject
  /// or pass through it wait for this one.
  void requireGuard(const Question& question, ir::Attribute answer = {});
  /// Adds a loop, a constraint or a question with a body, after all tests so far. Returns its id.
  QuestionId requireLast(const Question& question);
  /// `position` gets its value from the latest `requireLast`.
  void markAsYielded(PositionId position) { readiness_[position] = {Test::kNoGuard, lastStage_}; }

  /// The tests, ordered as `rule::Match::tests` promises.
  std::vector<Test> take() const;

 private:
  /// Enough for most patterns, whose tables then never grow.
  static constexpr size_t kUsualSize = 64;

  struct Readiness {
    uint32_t guard = Test::kNoGuard;
    uint32_t stage = 0;
  };

  /// Returns false for a test that the list has already.
  bool add(const Question& question, ir::Attribute answer);

  Questions& questions_;
  std::vector<Test> tests_;
  std::vector<bool> isGuard_;
  tsl::robin_map<PositionId, Readiness> readiness_{2 * kUsualSize};
  tsl::robin_map<QuestionId, ir::Attribute> answers_{2 * kUsualSize};
  ir::Location location_;
  uint32_t lastStage_ = 0;
};

}  // namespace pdlvm::pdl
