#include <fmt/core.h>

#include <optional>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/analysis/check/sketcher.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::check {
namespace {

/// Holds the tests of one rule against the definitions of the operations that it names.
class DefinitionChecker {
 public:
  DefinitionChecker(const Rule& rule, const rule::Questions& questions)
      : rule_(rule), questions_(questions) {}

  std::optional<Contradiction> run() const {
    for (const rule::PositionId op : rule_.match.operations) {
      const ir::OperationName name = nameOf(rule_, op, questions_);
      if (!name || name.getDefinition() == nullptr) continue;
      if (const Misfit misfit = checkOperation(op, *name.getDefinition())) {
        return {{find(Asked::kName, op)->location, fmt::format("`{}` {}", name.str(), *misfit)}};
      }
    }
    return std::nullopt;
  }

 private:
  using Asked = rule::Question::Kind;
  using Way = rule::Position::Step;
  /// Continues the operation's name.
  using Misfit = std::optional<std::string>;

  const rule::Test* find(Asked kind, rule::PositionId subject) const {
    return findTest(rule_.match.tests, kind, subject, questions_);
  }

  /// The first misfit that `check(position, constant)` finds among the tests for a constant.
  template <class Check>
  Misfit checkConstants(Check check) const {
    for (const rule::Test& test : rule_.match.tests) {
      const rule::Question& question = questions_[test.question];
      if (question.kind != Asked::kConstant) continue;
      if (Misfit misfit = check(questions_[question.subjects.front()], test.answer)) return misfit;
    }
    return std::nullopt;
  }

  Misfit checkOperation(rule::PositionId op, const ir::OpDefinition& definition) const {
    Misfit misfit = checkConstants([&](const rule::Position& at, ir::Attribute value) -> Misfit {
      if (at.step != Way::kAttribute || at.parent != op) return std::nullopt;
      const ir::AttributeDefinition* attribute = findAttribute(&definition, at.attribute);
      if (attribute == nullptr || attribute->constraint.admits(value)) return std::nullopt;
      return fmt::format("needs `{}` to be {}, not `{}`", attribute->name.getValue(),
                         attribute->constraint.describe(), ir::toString(value));
    });
    if (!misfit) misfit = checkList(op, Way::kResult, definition.results);
    return misfit ? misfit : checkList(op, Way::kOperand, definition.operands);
  }

  Misfit checkList(rule::PositionId op, Way step, const std::vector<ir::ValueGroup>& groups) const {
    const bool ofOperands = step == Way::kOperand;
    const std::string_view noun = ofOperands ? "operand" : "result";
    const rule::Test* counted = find(ofOperands ? Asked::kOperandCount : Asked::kResultCount, op);
    if (counted == nullptr) return std::nullopt;
    const uint64_t count = rule::expectedCount(questions_[counted->question], *counted);
    const uint32_t singles = countSingles(groups);
    const bool isFixed = singles == groups.size();
    if (count < singles || (isFixed && count > singles)) {
      return fmt::format("has {}{} {}{}, not {}", isFixed ? "" : "at least ", singles, noun,
                         singles == 1 ? "" : "s", count);
    }
    if (!isFixed) return std::nullopt;
    return checkConstants([&](const rule::Position& at, ir::Attribute constant) -> Misfit {
      const rule::Position& value = questions_[at.parent];
      if (at.step != Way::kType || value.step != step || value.parent != op ||
          value.index >= singles) {
        return std::nullopt;
      }
      const ir::Type type = constant.cast<ir::TypeAttr>().getValue();
      if (groups[value.index].type.admits(type)) return std::nullopt;
      return fmt::format("needs {} {} to be {}, not `{}`", noun, value.index,
                         groups[value.index].type.describe(), ir::toString(type));
    });
  }

  const Rule& rule_;
  const rule::Questions& questions_;
};

/// Fills `live.sketches`. If no order can match, gives the reason for the written one.
std::optional<Contradiction> sketchOrders(LiveRule& live, const rule::Questions& questions) {
  std::optional<Contradiction> first;
  for (Order order = 0; order < countOrders(*live.rule); ++order) {
    Sketcher sketcher(Sketch(), *live.rule, order, questions);
    std::optional<Contradiction> contradiction = sketcher.impose();
    if (!contradiction) live.sketches.push_back(std::move(sketcher).take());
    if (order == 0) first = std::move(contradiction);
  }
  return live.sketches.empty() && triesEveryOrder(*live.rule) ? first : std::nullopt;
}

}  // namespace

std::vector<LiveRule> findLiveRules(std::span<const Rule> rules, const rule::Questions& questions,
                                    const Poll& poll, std::vector<Warning>& warnings) {
  std::vector<LiveRule> all;
  for (const Rule& rule : rules) {
    poll();
    LiveRule live{&rule};
    std::optional<Contradiction> why = DefinitionChecker(rule, questions).run();
    if (!why) why = sketchOrders(live, questions);
    if (!why) {
      all.push_back(std::move(live));
      continue;
    }
    Diagnostic diagnostic(rule.position(), describe(rule) + " can never match");
    diagnostic.addNote(
        why->location.isUnknown() ? rule.position() : why->location.getPosition(*rule.context),
        std::move(why->reason));
    warnings.push_back({Kind::kNeverMatches, std::move(diagnostic)});
  }
  return all;
}

}  // namespace pdlvm::check
