#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/example.h"
#include "pdlvm/analysis/check/rival_index.h"
#include "pdlvm/analysis/check/sketcher.h"

namespace pdlvm::check {
namespace {

/// Bounds the search for one rule's overlap, where constraints refuse example after example.
constexpr size_t kMaxFruitlessRivals = 16;

std::string describePrecedence(const Rule& first, const Rule& second) {
  using enum bytecode::Priority::Criterion;
  switch (first.priority().decidedBy(second.priority())) {
    case kBenefit:
      return fmt::format("has the higher benefit ({} against {})", first.benefit, second.benefit);
    case kSize:
      return "has the same benefit, and matches more operations";
    case kOrder:
      break;
  }
  return "has the same benefit, and comes earlier";
}

/// Takes the rules in the order in which a driver tries them, and compares each with those before.
class RivalChecker {
 public:
  RivalChecker(const rule::Questions& questions, Sandbox* sandbox)
      : questions_(questions), sandbox_(sandbox), index_(questions) {}

  std::optional<Warning> add(const LiveRule& live) {
    const std::vector<const Rule*> rivals = index_.findRivals(*live.rule);
    // Whatever a shadowed rule would be blamed for, the one that shadows it will be.
    if (std::optional<Warning> shadowed = findShadow(live, rivals)) return shadowed;
    index_.add(*live.rule);
    return sandbox_ != nullptr ? findOverlap(live, rivals) : std::nullopt;
  }

 private:
  bool covers(const Rule& rule, const Sketch& sketch) const {
    for (Order order = 0; order < countOrders(rule); ++order) {
      if (Sketcher(sketch, rule, order, questions_).covers()) return true;
    }
    return false;
  }

  std::optional<Warning> findShadow(const LiveRule& live,
                                    std::span<const Rule* const> rivals) const {
    const Rule& rule = *live.rule;
    if (!triesEveryOrder(rule)) return std::nullopt;
    for (const Rule* rival : rivals) {
      const auto isCovered = [&](const Sketch& sketch) { return covers(*rival, sketch); };
      if (mayDecline(*rival) || !std::ranges::all_of(live.sketches, isCovered)) continue;
      Diagnostic diagnostic(rule.position(),
                            fmt::format("{} is never applied: {} matches all that it does",
                                        describe(rule), describe(*rival, "another")));
      diagnostic.addNote(rival->position(),
                         fmt::format("{} {}", describe(*rival), describePrecedence(*rival, rule)));
      return Warning{Kind::kShadowed, std::move(diagnostic)};
    }
    return std::nullopt;
  }

  std::optional<Warning> findOverlap(const LiveRule& live, std::span<const Rule* const> rivals) {
    const Rule& rule = *live.rule;
    size_t numFruitless = 0;
    for (const Rule* rival : rivals) {
      if (rival->benefit != rule.benefit) continue;
      const std::vector<Sketch> common = intersect(live, *rival);
      for (const Sketch& sketch : common) {
        std::optional<std::string> example = findTie(sketch, rule, *rival);
        if (example) return describeOverlap(rule, *rival, std::move(*example));
      }
      if (!common.empty() && ++numFruitless == kMaxFruitlessRivals) break;
    }
    return std::nullopt;
  }

  std::vector<Sketch> intersect(const LiveRule& live, const Rule& rival) const {
    std::vector<Sketch> common;
    for (const Sketch& sketch : live.sketches) {
      for (Order order = 0; order < countOrders(rival); ++order) {
        Sketcher sketcher(sketch, rival, order, questions_);
        if (sketcher.impose()) continue;
        supplyConstants(common.emplace_back(std::move(sketcher).take()), *rival.context);
      }
    }
    return common;
  }

  /// IR that both match, and on which `winner` is the first of all the rules.
  std::optional<std::string> findTie(const Sketch& sketch, const Rule& loser, const Rule& winner) {
    for (uint32_t attempt = 0; attempt < kNumAttempts; ++attempt) {
      const std::optional<Example> example = makeExample(sketch, *loser.context, attempt);
      if (!example) continue;
      const std::optional<bool> isTie = sandbox_->isTie(*example->root, winner, loser);
      if (!isTie) break;
      if (*isTie) return example->text();
    }
    return std::nullopt;
  }

  static Warning describeOverlap(const Rule& loser, const Rule& winner, std::string example) {
    Diagnostic diagnostic(loser.position(),
                          fmt::format("{} overlaps with {} at benefit {}", describe(loser),
                                      describe(winner, "another"), loser.benefit));
    const bool isBySize =
        winner.priority().decidedBy(loser.priority()) == bytecode::Priority::Criterion::kSize;
    diagnostic.addNote(winner.position(),
                       fmt::format("{} wins only because it {}", describe(winner),
                                   isBySize ? "matches more operations" : "comes earlier"));
    diagnostic.addNote({}, "both match an operation of this function:");
    return {Kind::kOverlap, std::move(diagnostic), std::move(example)};
  }

  const rule::Questions& questions_;
  Sandbox* sandbox_;
  RivalIndex index_;
};

}  // namespace

void checkRivals(std::span<const LiveRule> rules, const rule::Questions& questions,
                 Sandbox* sandbox, const Poll& poll, std::vector<Warning>& warnings) {
  std::vector<const LiveRule*> bestFirst;
  for (const LiveRule& live : rules) bestFirst.push_back(&live);
  std::ranges::sort(bestFirst, {}, [](const LiveRule* live) { return live->rule->priority(); });
  RivalChecker checker(questions, sandbox);
  for (const LiveRule* live : bestFirst) {
    poll();
    if (std::optional<Warning> warning = checker.add(*live))
      warnings.push_back(std::move(*warning));
  }
}

}  // namespace pdlvm::check
