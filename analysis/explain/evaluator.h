#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/engine/vm/hooks.h"
#include "pdlvm/frontend/matcher/questions.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::explain {

using Tests = std::span<const matcher::Test>;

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
  /// The constants in `questions` may be of another context than the IR's.
  Evaluator(const matcher::Questions& questions, ir::Context& context, const vm::HookTable& hooks)
      : questions_(questions), hooks_(hooks), rewriter_(context), host_(rewriter_) {}

  /// Nothing if the tests pass.
  std::optional<Miss> findMiss(Tests tests, ir::Operation& root);
  /// Goes back to the moment of a miss, so that `at` gives what the failed test saw.
  void revisit(Tests tests, ir::Operation& root, const Miss& miss);

  /// What the position holds, as a register of the VM would. Zero if the IR has no such thing.
  vm::Word at(matcher::PositionId id);
  template <class Handle>
  Handle at(matcher::PositionId id) {
    return vm::fromWord<Handle>(at(id));
  }
  /// A constant of a pattern, as a position of this type would hold it.
  vm::Word constant(ir::Attribute attribute, ir::PdlType type);

  /// Whether the standard library can say neither yes nor no to `call`.
  bool isUnanswered(const matcher::Question& call);
  /// The call within the latest `not` that made it fail in that way, if one did.
  std::optional<matcher::QuestionId> unansweredUnderNot() const { return unanswered_; }

  /// Why an answer since the last call means nothing. It continues the words "pattern X".
  std::optional<std::string> takeError() { return std::exchange(error_, std::nullopt); }

  const matcher::Questions& questions() const { return questions_; }

 private:
  /// A position that a loop or a constraint has given its value.
  struct Binding {
    matcher::PositionId position;
    vm::Word word;
  };

  /// Gets the index of a test that has failed, and returns whether to give up.
  using OnFailure = FunctionRef<bool(size_t)>;

  void start(ir::Operation& root);
  void giveUp(std::string deed);
  /// Returns true once the tests from `first` on have passed, or `onFailure` has given up.
  bool search(Tests tests, size_t first, OnFailure onFailure);
  std::vector<vm::Word> choicesFor(const matcher::Position& position);
  size_t countFaults(Tests tests);

  bool holds(const matcher::Test& test);
  bool holdsOfOperation(const matcher::Test& test, const ir::Operation& op);
  bool areEqual(vm::Word a, vm::Word b, matcher::PositionId position) const;
  bool callConstraint(matcher::QuestionId id);
  bool passes(const matcher::Question& call, bool isNegated, std::span<vm::Word> results);
  bool hasNoSolution(Tests tests);

  vm::Word step(const matcher::Position& position, vm::Word parent);
  vm::Word group(const matcher::Position& position, ir::Operation* op);
  vm::Word typeOf(vm::Word subject, ir::PdlType type);
  ir::Attribute inContext(ir::Attribute attribute);

  const matcher::Questions& questions_;
  const vm::HookTable& hooks_;
  Rewriter rewriter_;
  IrHost host_;
  /// Oldest first, from the root on.
  std::vector<Binding> bindings_;
  Arena ranges_;
  size_t stepsLeft_ = 0;
  size_t negationDepth_ = 0;
  std::optional<matcher::QuestionId> unanswered_;
  std::optional<std::string> error_;
  tsl::robin_map<ir::Attribute, ir::Attribute, ir::HandleHash> constants_;
};

/// The elements of a range that is not null.
inline std::span<const vm::Word> elementsOf(vm::Word range) {
  return vm::fromWord<const vm::Range*>(range)->words();
}

/// The count that a test of the number of operands, results or regions asks for.
uint64_t expectedCount(const matcher::Question& question, const matcher::Test& test);

}  // namespace pdlvm::explain
