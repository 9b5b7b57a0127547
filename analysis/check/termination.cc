#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/example.h"
#include "pdlvm/analysis/check/feeding.h"

namespace pdlvm::check {
namespace {

constexpr uint64_t kFirstRound = 64;
/// An example has a handful of operations, so a rule that fires this often on it, and computes
/// nothing that could run out, is taken to fire for ever.
constexpr uint64_t kEndlessFirings = 1000;
/// With the rounds before it, this is about the greedy driver's own budget.
constexpr uint64_t kLastRound = uint64_t{1} << 19U;

/// For the attributes that one example makes. It is halved each time that it is exceeded, down to
/// the least, since that memory is not freed.
constexpr uint64_t kFirstBudget = uint64_t{64} << 20U;
constexpr uint64_t kLeastBudget = uint64_t{1} << 20U;

struct Cycle {
  std::set<PatternId> rules;
  bool growsAttribute = false;
};

/// Rewrites an example of each rule with all the rules, and sees whether that stops.
class TerminationChecker {
 public:
  TerminationChecker(const rule::RuleSet& set, const std::vector<bool>& isRecursive,
                     Sandbox& sandbox)
      : rules_(set.rules),
        questions_(set.questions),
        isRecursive_(isRecursive),
        sandbox_(sandbox),
        isSuspect_(findPossiblyEndless(rules_)) {}

  std::optional<Warning> check(const LiveRule& live) {
    const Rule& rule = *live.rule;
    if (live.sketches.empty() || !isSuspect_[rule.index] || blamed_.contains(rule.index) ||
        chained_.contains(rule.index))
      return std::nullopt;
    ir::Context& context = *rule.context;
    Sketch sketch = live.sketches.front();
    supplyConstants(sketch, context);
    for (uint32_t attempt = 0; attempt < kNumAttempts; ++attempt) {
      const std::optional<Example> example = makeExample(sketch, context, attempt);
      if (!example) continue;
      const std::optional<bool> isMatch = sandbox_.matches(*example->root, rule);
      if (!isMatch) break;
      if (!*isMatch) continue;

      std::string text = example->text();
      const Cycle cycle = findNewCycle(*example->module);
      if (!cycle.rules.empty()) return describeCycle(cycle, std::move(text));
      // Where nothing is computed, other numbers would go the same way.
      if (!computes(rule)) break;
    }
    return std::nullopt;
  }

 private:
  /// The rules that keep firing. None if rewriting stops, or if they need no warning.
  Cycle findNewCycle(ir::Operation& module) {
    vm::AttributeBudget budget(budgetBytes_);
    std::set<PatternId> all;
    for (uint64_t round = kFirstRound;; round *= 2) {
      const std::optional<Sandbox::Run> run = sandbox_.rewrite(module, round, budget);
      if (!run) return {};
      Cycle cycle{{run->fired.begin(), run->fired.end()},
                  run->end == Sandbox::Run::End::kOverBudget};
      all.insert(cycle.rules.begin(), cycle.rules.end());
      if (cycle.growsAttribute) {
        budgetBytes_ = std::max(budgetBytes_ / 2, kLeastBudget);
      } else if (run->end == Sandbox::Run::End::kSettled || followsChain(*run, cycle)) {
        if (all.size() >= kFirstRound) chained_.merge(all);
        return {};
      } else if (round == kFirstRound) {
        // The first round also has the rules that only lead up to the cycle.
        continue;
      }
      if (std::ranges::all_of(cycle.rules, [&](PatternId id) { return isExcused(id); })) return {};
      const bool mayCount =
          std::ranges::any_of(cycle.rules, [&](auto id) { return computes(rules_[id]); });
      if (cycle.growsAttribute || round == kLastRound ||
          (!mayCount && round >= kEndlessFirings * cycle.rules.size())) {
        blamed_.insert(cycle.rules.begin(), cycle.rules.end());
        return cycle;
      }
    }
  }

  /// Whether it takes a result from a hook, and so may count its way to an end.
  bool computes(const Rule& rule) const {
    return computes(rule.match.tests) ||
           std::ranges::any_of(rule.rewrite.actions, [](const rule::Action& action) {
             const auto* call = action.as<rule::Call>();
             return call != nullptr && !call->results.empty();
           });
  }
  bool computes(rule::Tests tests) const {
    return std::ranges::any_of(tests, [&](const rule::Test& test) {
      const rule::Question& question = questions_[test.question];
      return !question.hookResults.empty() ||
             std::ranges::any_of(questions_.bodiesOf(question),
                                 [&](rule::Tests body) { return computes(body); });
    });
  }

  bool isExcused(PatternId id) const { return blamed_.contains(id) || isRecursive_[id]; }

  /// Whether each rule has fired once, and is part of a chain that is known to end.
  bool followsChain(const Sandbox::Run& run, const Cycle& cycle) const {
    return cycle.rules.size() == run.fired.size() &&
           std::ranges::all_of(cycle.rules, [&](PatternId id) { return chained_.contains(id); });
  }

  Warning describeCycle(const Cycle& cycle, std::string example) const {
    const Rule& first = rules_[*cycle.rules.begin()];
    const size_t numOthers = cycle.rules.size() - 1;
    Diagnostic diagnostic(first.position(),
                          numOthers == 0 ? fmt::format("{} feeds itself for ever", describe(first))
                                         : fmt::format("{} and {} more feed each other for ever",
                                                       describe(first), numOthers));
    for (const PatternId id : cycle.rules) {
      if (id == first.index) continue;
      diagnostic.addNote(rules_[id].position(), describe(rules_[id]) + " keeps firing too");
    }
    diagnostic.addNote({}, cycle.growsAttribute
                               ? "rewriting this function makes ever larger attributes:"
                               : "rewriting this function does not stop:");
    return {Kind::kEndless, std::move(diagnostic), std::move(example)};
  }

  std::span<const Rule> rules_;
  const rule::Questions& questions_;
  const std::vector<bool>& isRecursive_;
  Sandbox& sandbox_;
  std::vector<bool> isSuspect_;
  std::set<PatternId> blamed_;
  /// The rules of the long chains that have been followed to their end. Once is enough.
  std::set<PatternId> chained_;
  uint64_t budgetBytes_ = kFirstBudget;
};

}  // namespace

void checkTermination(const rule::RuleSet& set, std::span<const LiveRule> live,
                      const std::vector<bool>& isRecursive, Sandbox& sandbox, const Poll& poll,
                      std::vector<Warning>& warnings) {
  TerminationChecker checker(set, isRecursive, sandbox);
  for (const LiveRule& each : live) {
    poll();
    if (std::optional<Warning> warning = checker.check(each))
      warnings.push_back(std::move(*warning));
  }
}

}  // namespace pdlvm::check
