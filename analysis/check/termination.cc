#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "analysis/check/checks.h"
#include "analysis/check/example.h"

namespace pdlvm::check {
namespace {

constexpr uint64_t kFirstRound = 64;
/// An example has a handful of operations, so a rule that fires this often on it, and computes
/// nothing that could run out, is taken to fire for ever.
constexpr uint64_t kEndlessFirings = 1000;
/// With the rounds before it, this is about the greedy driver's own budget.
constexpr uint64_t kLastRound = uint64_t{1} << 19U;

using Cycle = std::set<PatternId>;

/// Rewrites an example of each rule with all the rules, and sees whether that stops.
class TerminationChecker {
 public:
  TerminationChecker(std::span<const Rule> rules, const pdll::Annotations& annotations,
                     Sandbox& sandbox)
      : rules_(rules),
        recursive_(annotations.recursivePatterns.begin(), annotations.recursivePatterns.end()),
        sandbox_(sandbox) {}

  std::optional<Warning> check(const LiveRule& live) {
    const Rule& rule = *live.rule;
    if (live.sketches.empty() || blamed_.contains(rule.index)) return std::nullopt;
    ir::Context& context = rule.pattern->getContext();
    Sketch sketch = live.sketches.front();
    supplyConstants(sketch, context);
    for (uint32_t attempt = 0; attempt < kNumAttempts; ++attempt) {
      const std::optional<Example> example = makeExample(sketch, context, attempt);
      if (!example) continue;
      const std::optional<std::vector<PatternId>> matches = sandbox_.findMatches(*example->root);
      if (!matches) break;
      if (std::ranges::count(*matches, rule.index) == 0) continue;

      std::string text = example->text();
      const Cycle cycle = findNewCycle(*example->module);
      if (!cycle.empty()) return describeCycle(cycle, std::move(text));
      // Where nothing is computed, other numbers would go the same way.
      if (!rule.computes) break;
    }
    return std::nullopt;
  }

 private:
  /// The rules that keep firing. None if rewriting stops, or if they need no warning.
  Cycle findNewCycle(ir::Operation& module) {
    for (uint64_t round = kFirstRound;; round *= 2) {
      const std::optional<std::vector<PatternId>> fired = sandbox_.rewrite(module, round);
      if (!fired) return {};
      // The first round also has the rules that only lead up to the cycle.
      if (round == kFirstRound) continue;
      Cycle cycle(fired->begin(), fired->end());
      const auto isExcused = [&](PatternId id) {
        return blamed_.contains(id) || recursive_.contains(rules_[id].pattern);
      };
      if (std::ranges::all_of(cycle, isExcused)) return {};
      const bool mayCount =
          std::ranges::any_of(cycle, [&](auto id) { return rules_[id].computes; });
      if (round == kLastRound || (!mayCount && round >= kEndlessFirings * cycle.size())) {
        blamed_.insert(cycle.begin(), cycle.end());
        return cycle;
      }
    }
  }

  Warning describeCycle(const Cycle& cycle, std::string example) const {
    const Rule& first = rules_[*cycle.begin()];
    const size_t numOthers = cycle.size() - 1;
    Diagnostic diagnostic(first.position(),
                          numOthers == 0 ? fmt::format("{} feeds itself for ever", first.describe())
                                         : fmt::format("{} and {} more feed each other for ever",
                                                       first.describe(), numOthers));
    for (const PatternId id : cycle) {
      if (id == first.index) continue;
      diagnostic.addNote(rules_[id].position(), rules_[id].describe() + " keeps firing too");
    }
    diagnostic.addNote({}, "rewriting this function does not stop:");
    return {Kind::kEndless, std::move(diagnostic), std::move(example)};
  }

  std::span<const Rule> rules_;
  std::set<const ir::Operation*> recursive_;
  Sandbox& sandbox_;
  std::set<PatternId> blamed_;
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
