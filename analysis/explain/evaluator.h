#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/analysis/explain/inspector.h"
#include "pdlvm/engine/vm/hooks.h"
#include "pdlvm/frontend/rule/questions.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::explain {

using rule::Tests;

/// How far a pattern got on an operation that it does not match.
struct Miss {
  /// The test that ended the attempt that got furthest.
  size_t test = 0;
  /// One for each way through the pattern's loops.
  size_t attempts = 0;
  /// How many tests that attempt fails in all. Constraints are left out, since they may only see
  /// what has passed the rest.
  size_t faults = 0;
};

/// Runs one pattern's tests on the IR, with no bytecode and nothing shared between patterns.
class Evaluator {
 public:
  /// It gives up on a pattern after `maxSteps` tests.
  Evaluator(const rule::Questions& questions, Inspector& inspector, size_t maxSteps)
      : questions_(questions), inspector_(inspector), maxSteps_(maxSteps) {}

  /// Those of the pattern whose tests come next.
  void setHooks(const vm::HookTable& hooks) { hooks_ = &hooks; }

  /// Nothing if the tests pass.
  std::optional<Miss> findMiss(Tests tests, Word root);
  /// Goes back to the moment of a miss, so that `at` gives what the failed test saw.
  void revisit(Tests tests, Word root, const Miss& miss);
  /// Goes on from there into a body of the failed test, and gives the test that fails in that. Null
  /// if none does this time.
  const rule::Test* visitMissIn(Tests body);

  /// What the position holds, as a register of the VM would. Zero if the IR has no such thing.
  Word at(rule::PositionId id);
  /// A constant of a pattern, as a position of this type would hold it.
  Word constant(ir::Attribute attribute, ir::PdlType type);

  /// Whether the standard library can say neither yes nor no to `call`.
  bool isUnanswered(const rule::Question& call);
  /// The call that made the latest test fail in that way, if one did.
  std::optional<rule::QuestionId> unansweredCall() const { return unanswered_; }

  /// Why an answer since the last call means nothing. It continues the words "pattern X".
  std::optional<std::string> takeError() { return std::exchange(error_, std::nullopt); }

  const rule::Questions& questions() const { return questions_; }
  const Inspector& inspector() const { return inspector_; }

 private:
  /// A position that a loop or a constraint has given its value.
  struct Binding {
    rule::PositionId position;
    Word word;
  };

  /// Gets the index of a test that has failed, and returns whether to give up.
  using OnFailure = FunctionRef<bool(size_t)>;

  void start(Word root);
  void giveUp(std::string message);
  /// Returns true once the tests from `first` on have passed, or `onFailure` has given up.
  bool search(Tests tests, size_t first, OnFailure onFailure);
  std::vector<Word> choicesFor(const rule::Position& position);
  size_t countFaults(Tests tests);

  bool holds(const rule::Test& test);
  bool areEqual(Word a, Word b, rule::PositionId position) const;
  bool callConstraint(rule::QuestionId id);
  bool passes(const rule::Question& call, bool isNegated, std::span<Word> results);
  /// Whether one of the bodies passes. If none does, `unanswered_` tells why.
  bool solve(std::span<const std::vector<rule::Test>> bodies);
  bool join(rule::QuestionId id);
  bool collect(rule::QuestionId id);
  void bindRange(rule::QuestionId id, std::span<const Word> elements);

  Word boundTo(rule::PositionId id) const;
  Word group(const rule::Position& position, List list, Word op);
  Word typeOf(Word subject, ir::PdlType type);
  Word constantElement(ir::Attribute attribute, ir::PdlType type);

  const rule::Questions& questions_;
  Inspector& inspector_;
  size_t maxSteps_;
  const vm::HookTable* hooks_ = nullptr;
  /// Oldest first, from the root on.
  std::vector<Binding> bindings_;
  Arena ranges_;
  size_t stepsLeft_ = 0;
  std::optional<rule::QuestionId> unanswered_;
  std::optional<std::string> error_;
  tsl::robin_map<ir::Attribute, Word, ir::HandleHash> attributes_;
  tsl::robin_map<ir::Attribute, Word, ir::HandleHash> types_;
};

}  // namespace pdlvm::explain
