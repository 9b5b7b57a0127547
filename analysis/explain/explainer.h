#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/explain/evaluator.h"
#include "pdlvm/bytecode/priority.h"
#include "pdlvm/bytecode/program.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::explain {

/// What a program says of one of its patterns.
struct Pattern {
  /// Empty if the author gave none.
  std::string name;
  SourcePosition position;
  /// Its size is zero if the pattern came as pdl_interp.
  bytecode::Priority priority;
  /// Empty if the root may have any name.
  std::string root;
  /// Those of its rule's match. Nothing if its unit has no debug section.
  std::optional<std::vector<rule::Test>> tests;
  const vm::HookTable* hooks = nullptr;
  /// Whether its rewrite calls a hook. If that fails, the next pattern gets its turn.
  bool mayDecline = false;
};

/// A pattern that does not match.
struct Failure {
  const Pattern* pattern = nullptr;
  /// Nothing if no test is known to fail.
  std::optional<Miss> miss;
};

/// Asks the VM which patterns match an operation, and their tests why the others do not.
class Explainer {
 public:
  explicit Explainer(Inspector& inspector);

  /// Call it first, for each program that the inspector's patterns were linked from, in that order.
  /// `hooks` has all that the program calls, built-in ones too, and outlives this object.
  Status load(const bytecode::Program& program, const vm::HookTable& hooks);

  const Inspector& inspector() const { return inspector_; }

  /// In the order of the source.
  std::span<const Pattern> patterns() const { return patterns_; }
  /// The patterns whose root may have the name of `op`, in the order of the source.
  std::vector<const Pattern*> findCandidates(Word op) const;

  /// The patterns that match, in the order in which a driver tries them.
  Result<std::vector<const Pattern*>> findMatches(Word op);
  /// The failures of `patterns`, none of which matches, nearest first.
  Result<std::vector<Failure>> findFailures(Word op, std::span<const Pattern* const> patterns);
  /// The condition that failed, at its place in the pattern.
  Diagnostic::Note describe(Word op, const Failure& failure);

 private:
  Status addUnit(const bytecode::Unit& unit, const vm::HookTable& hooks);

  Inspector& inspector_;
  /// Holds the tests' constants and locations.
  ir::Context context_;
  rule::Questions questions_{context_};
  Evaluator evaluator_;
  std::vector<Pattern> patterns_;
  std::map<std::string, std::vector<const Pattern*>, std::less<>> patternsByRoot_;
};

}  // namespace pdlvm::explain
