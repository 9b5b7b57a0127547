#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "analysis/check/checks.h"
#include "analysis/check/example.h"
#include "analysis/check/sketcher.h"

namespace pdlvm::check {
namespace {

/// Bounds the search for one rule's overlap, where constraints refuse example after example.
constexpr size_t kMaxFruitlessRivals = 16;

/// The constants that a rule expects as the answers to questions, sorted by question.
using Answers = std::vector<std::pair<matcher::QuestionId, ir::Attribute>>;

bool isFixedPosition(matcher::PositionId id, const matcher::Questions& questions) {
  using Step = matcher::Position::Step;
  for (; id != matcher::PositionId::kRoot; id = questions[id].parent) {
    if (questions[id].step == Step::kUser || questions[id].step == Step::kEitherOperand)
      return false;
  }
  return true;
}

/// Leaves out what is asked within a loop, where two rules may mean different rounds.
Answers collectAnswers(const Rule& rule, const matcher::Questions& questions) {
  Answers answers;
  for (const matcher::Test& test : rule.tests) {
    if (test.answer && isFixedPosition(questions[test.question].subjects.front(), questions)) {
      answers.emplace_back(test.question, test.answer);
    }
  }
  std::ranges::sort(answers, {}, &Answers::value_type::first);
  return answers;
}

/// Tells most pairs of rules apart at a fraction of the cost of a sketch.
bool disagree(const Answers& a, const Answers& b) {
  auto other = b.begin();
  for (const auto& [question, answer] : a) {
    while (other != b.end() && other->first < question) ++other;
    if (other == b.end()) return false;
    if (other->first == question && other->second != answer) return true;
  }
  return false;
}

std::string describePrecedence(const Rule& first, const Rule& second) {
  if (first.benefit != second.benefit) {
    return fmt::format("has the higher benefit ({} against {})", first.benefit, second.benefit);
  }
  return first.size != second.size ? "has the same benefit, and matches more operations"
                                   : "has the same benefit, and comes earlier";
}

/// Takes the rules in the order in which a driver tries them, and compares each with those before.
class RivalChecker {
 public:
  RivalChecker(const matcher::Questions& questions, Sandbox& sandbox)
      : questions_(questions), sandbox_(sandbox) {}

  std::optional<Warning> add(const LiveRule& live) {
    Answers answers = collectAnswers(*live.rule, questions_);
    const std::vector<const Rule*> rivals = findRivals(*live.rule, answers);
    // Whatever a shadowed rule would be blamed for, the one that shadows it will be.
    if (std::optional<Warning> shadowed = findShadow(live, rivals)) return shadowed;
    byRoot_[live.rule->root].push_back({live.rule, std::move(answers)});
    return findOverlap(live, rivals);
  }

 private:
  struct Entry {
    const Rule* rule;
    Answers answers;
  };

  /// The rules so far that may match the same operation, best first.
  std::vector<const Rule*> findRivals(const Rule& rule, const Answers& answers) const {
    std::vector<const Rule*> rivals;
    for (const auto& [root, entries] : byRoot_) {
      if (root && rule.root && root != rule.root) continue;
      for (const Entry& entry : entries) {
        if (!disagree(entry.answers, answers)) rivals.push_back(entry.rule);
      }
    }
    std::ranges::sort(rivals, [](const Rule* a, const Rule* b) { return goesBefore(*a, *b); });
    return rivals;
  }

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
      if (rival->mayDecline || !std::ranges::all_of(live.sketches, isCovered)) continue;
      Diagnostic diagnostic(rule.position(),
                            fmt::format("{} is never applied: {} matches all that it does",
                                        rule.describe(), rival->describe("another")));
      diagnostic.addNote(rival->position(),
                         fmt::format("{} {}", rival->describe(), describePrecedence(*rival, rule)));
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
        supplyConstants(common.emplace_back(std::move(sketcher).take()),
                        rival.pattern->getContext());
      }
    }
    return common;
  }

  /// IR that both match, and on which `winner` is the first of all the rules.
  std::optional<std::string> findTie(const Sketch& sketch, const Rule& loser, const Rule& winner) {
    for (uint32_t attempt = 0; attempt < kNumAttempts; ++attempt) {
      const std::optional<Example> example =
          makeExample(sketch, loser.pattern->getContext(), attempt);
      if (!example) continue;
      const std::optional<std::vector<PatternId>> matches = sandbox_.findMatches(*example->root);
      if (!matches) break;
      if (std::ranges::count(*matches, loser.index) != 0 && matches->front() == winner.index) {
        return example->text();
      }
    }
    return std::nullopt;
  }

  static Warning describeOverlap(const Rule& loser, const Rule& winner, std::string example) {
    Diagnostic diagnostic(loser.position(),
                          fmt::format("{} overlaps with {} at benefit {}", loser.describe(),
                                      winner.describe("another"), loser.benefit));
    diagnostic.addNote(
        winner.position(),
        fmt::format("{} wins only because it {}", winner.describe(),
                    winner.size != loser.size ? "matches more operations" : "comes earlier"));
    diagnostic.addNote({}, "both match an operation of this function:");
    return {Kind::kOverlap, std::move(diagnostic), std::move(example)};
  }

  const matcher::Questions& questions_;
  Sandbox& sandbox_;
  std::unordered_map<ir::Attribute, std::vector<Entry>, ir::HandleHash> byRoot_;
};

}  // namespace

void checkRivals(std::span<const LiveRule> rules, const matcher::Questions& questions,
                 Sandbox& sandbox, std::vector<Warning>& warnings) {
  std::vector<const LiveRule*> bestFirst;
  for (const LiveRule& live : rules) bestFirst.push_back(&live);
  std::ranges::sort(bestFirst, [](const LiveRule* a, const LiveRule* b) {
    return goesBefore(*a->rule, *b->rule);
  });
  RivalChecker checker(questions, sandbox);
  for (const LiveRule* live : bestFirst) {
    if (std::optional<Warning> warning = checker.add(*live))
      warnings.push_back(std::move(*warning));
  }
}

}  // namespace pdlvm::check
