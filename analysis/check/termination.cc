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
  TerminationChecker(std::span<const Rule> rules, const pdll::Annotations& annotations,
                     Sandbox& sandbox)
      : rules_(rules),
        recursive_(annotations.recursivePatterns.begin(), annotations.recursivePatterns.end()),
        sandbox_(sandbox),
        isSuspect_(findPossiblyEndless(rules)) {}

  std::optional<Warning> check(const LiveRule& live) {
    const Rule& rule = *live.rule;
    if (live.sketches.empty() || !isSuspect_[rule.index] || blamed_.contains(rule.index) ||
        chained_.contains(rule.index))
      return std::nullopt;
    ir::Context& context = rule.pattern->getContext();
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
      if (!rule.computes) break;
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
          std::ranges::any_of(cycle.rules, [&](auto id) { return rules_[id].computes; });
      if (cycle.growsAttribute || round == kLastRound ||
          (!mayCount && round >= kEndlessFirings * cycle.rules.size())) {
        blamed_.insert(cycle.rules.begin(), cycle.rules.end());
        return cycle;
      }
    }
  }

  bool isExcused(PatternId id) const {
    return blamed_.contains(id) || recursive_.contains(rules_[id].pattern);
  }

  /// Whether each rule has fired once, and is part of a chain that is known to end.
  bool followsChain(const Sandbox::Run& run, const Cycle& cycle) const {
    return cycle.rules.size() == run.fired.size() &&
           std::ranges::all_of(cycle.rules, [&](PatternId id) { return chained_.contains(id); });
  }

  Warning describeCycle(const Cycle& cycle, std::string example) const {
    const Rule& first = rules_[*cycle.rules.begin()];
    const size_t numOthers = cycle.rules.size() - 1;
    Diagnostic diagnostic(first.position(),
                          numOthers == 0 ? fmt::format("{} feeds itself for ever", first.describe())
                                         : fmt::format("{} and {} more feed each other for ever",
                                                       first.describe(), numOthers));
    for (const PatternId id : cycle.rules) {
      if (id == first.index) continue;
      diagnostic.addNote(rules_[id].position(), rules_[id].describe() + " keeps firing too");
    }
    diagnostic.addNote({}, cycle.growsAttribute
                               ? "rewriting this function makes ever larger attributes:"
                               : "rewriting this function does not stop:");
    return {Kind::kEndless, std::move(diagnostic), std::move(example)};
  }

  std::span<const Rule> rules_;
  std::set<const ir::Operation*> recursive_;
  Sandbox& sandbox_;
  std::vector<bool> isSuspect_;
  std::set<PatternId> blamed_;
  /// The rules of the long chains that have been followed to their end. Once is enough.
  std::set<PatternId> chained_;
  uint64_t budgetBytes_ = kFirstBudget;
};

}  // namespace

void checkTermination(std::span<const Rule> rules, std::span<const LiveRule> live,
                      const pdll::Annotations& annotations, Sandbox& sandbox,
                      std::vector<Warning>& warnings) {
  TerminationChecker checker(rules, annotations, sandbox);
  for (const LiveRule& each : live) {
    if (std::optional<Warning> warning = checker.check(each))
      warnings.push_back(std::move(*warning));
  }
}

}  // namespace pdlvm::check
