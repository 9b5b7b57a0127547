#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/analysis/check/rule_facts.h"
#include "pdlvm/analysis/explain/evaluator.h"
#include "pdlvm/analysis/explain/ir_inspector.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm::check {

/// Runs the patterns on examples, with the real engine. A hook that is not built in always fails,
/// and each function gives nothing if such a hook had a say.
class Sandbox {
 public:
  explicit Sandbox(const rule::Questions& questions)
      : patterns_(questions.context()), evaluator_(questions, inspector_, kMaxSteps) {
    evaluator_.setHooks(hooks_.table());
  }

  /// The id of each rule is its index. Call it once.
  Status load(const rule::RuleSet& set);

  /// In time that does not grow with the set.
  std::optional<bool> matches(ir::Operation& op, const Rule& rule);
  /// Whether both match, and no rule goes before `winner`.
  std::optional<bool> isTie(ir::Operation& op, const Rule& winner, const Rule& loser);

  struct Run {
    /// The pattern of each rewrite.
    std::vector<PatternId> fired;
    enum class End : uint8_t { kSettled, kStillFiring, kOverBudget } end;
  };

  /// Makes up to `count` greedy rewrites. Also gives nothing if one is an error.
  std::optional<Run> rewrite(ir::Operation& module, uint64_t count, vm::AttributeBudget& budget);

 private:
  /// An editor waits for the checks, and the examples are small.
  static constexpr size_t kMaxSteps = 100'000;

  Hooks hooks_;
  PatternSet patterns_;
  PatternApplicator applicator_{patterns_};
  explain::IrInspector inspector_{patterns_};
  explain::Evaluator evaluator_;
  bool calledMissingHook_ = false;
};

}  // namespace pdlvm::check
