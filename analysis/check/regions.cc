#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/ir/dialects/linalg_bodies.h"

namespace pdlvm::check {
namespace {

class RegionChecker {
 public:
  RegionChecker(const Rule& rule, const rule::Questions& questions, std::vector<Warning>& warnings)
      : rule_(rule), questions_(questions), warnings_(warnings) {}

  void run() {
    const rule::Action* lastCreation = nullptr;
    for (const rule::Action& action : rule_.rewrite.actions) {
      if (action.as<rule::Create>() != nullptr) {
        lastCreation = &action;
      } else if (const auto* erase = action.as<rule::Erase>()) {
        checkRemoval(erase->op, lastCreation, action.location);
      } else if (const auto* replace = action.as<rule::Replace>()) {
        checkRemoval(replace->op, findCreationOfAny(replace->values), action.location);
      } else if (const auto* move = action.as<rule::MoveRegion>()) {
        checkMove(*move);
      }
    }
  }

 private:
  struct RegionCount {
    uint32_t total = 0;
    /// Those that the rewrite takes from the operation, or gives to it.
    uint32_t moved = 0;
  };

  ir::OperationName nameOf(rule::Term op) const { return check::nameOf(rule_, op, questions_); }

  SourcePosition positionOf(ir::Location location) const {
    return location.getPosition(*rule_.context);
  }

  /// Where the pattern spells the operation.
  SourcePosition positionOf(rule::Term op) const {
    if (const rule::Action* definer = rule_.rewrite.definerOf(op)) {
      return positionOf(definer->location);
    }
    const rule::Test* named = findTest(rule_.match.tests, rule::Question::Kind::kName,
                                       std::get<rule::PositionId>(op), questions_);
    return positionOf(named != nullptr ? named->location : rule_.location);
  }

  std::string describeOperation(rule::Term op) const {
    return nameOf(op) ? fmt::format("`{}`", nameOf(op).str()) : "an operation";
  }

  /// Nothing unless the pattern lists the operation's regions.
  std::optional<uint32_t> countListedRegions(rule::Term op) const {
    if (const rule::Create* create = findCreation(rule_, op)) return create->numRegions;
    const auto* position = std::get_if<rule::PositionId>(&op);
    if (position == nullptr) return std::nullopt;
    const rule::Test* counted =
        findTest(rule_.match.tests, rule::Question::Kind::kRegionCount, *position, questions_);
    return counted != nullptr ? std::optional(questions_[counted->question].number) : std::nullopt;
  }

  RegionCount countRegions(rule::Term op) const {
    const std::optional<uint32_t> listed = countListedRegions(op);
    if (!listed) {
      const ir::OpDefinition* definition = nameOf(op) ? nameOf(op).getDefinition() : nullptr;
      return {definition != nullptr ? countSingles(definition->regions) : 0};
    }
    const auto concerns = [&](const rule::Action& action) {
      const auto* move = action.as<rule::MoveRegion>();
      return move != nullptr && (move->from == op || move->to == op);
    };
    return {*listed, static_cast<uint32_t>(std::ranges::count_if(rule_.rewrite.actions, concerns))};
  }

  /// The action that creates the first new operation which has results among `values`.
  const rule::Action* findCreationOfAny(const rule::Terms& values) const {
    for (const rule::Term value : values) {
      const rule::Action* definer = rule_.rewrite.definerOf(value);
      const auto* results = definer != nullptr ? definer->as<rule::GetResults>() : nullptr;
      if (results != nullptr && findCreation(rule_, results->op) != nullptr) {
        return rule_.rewrite.definerOf(results->op);
      }
    }
    return nullptr;
  }

  /// Keeping some regions and not others is a choice, unless the new operation is left with a gap.
  bool dropsBody(rule::Term old, rule::Term created) const {
    const RegionCount from = countRegions(old);
    const RegionCount to = countRegions(created);
    return from.moved < from.total && (from.moved == 0 || to.moved < to.total) &&
           !reachesHook(rule_, old,
                        {"MoveRegion", "CloneRegion", "CloneRegions", "Inline", "InlineCopy"}) &&
           !isNamedLinalgOp(nameOf(old)) && !matchesBody(old);
  }

  /// If so, the pattern knows what the body does.
  bool matchesBody(rule::Term op) const {
    const ir::StringAttr terminator = rule::libraryHook(*rule_.context, "Terminator");
    return std::ranges::any_of(rule_.match.tests, [&](const rule::Test& test) {
      const rule::Question& question = questions_[test.question];
      return question.hookName == terminator && rule::Term(question.subjects.front()) == op;
    });
  }

  /// Whether giving it another operation's body can be right.
  static bool canTakeBody(ir::OperationName name) {
    return name.getDefinition() == nullptr ||
           (!name.getDefinition()->regions.empty() && !isNamedLinalgOp(name));
  }

  /// `successor` creates the operation that takes the place of `old`. It may be null.
  void checkRemoval(rule::Term old, const rule::Action* successor, ir::Location location) {
    if (successor == nullptr) return;
    const rule::Term created = successor->as<rule::Create>()->result;
    if (!dropsBody(old, created)) return;
    Diagnostic diagnostic(
        positionOf(location),
        fmt::format("{} drops the body of {}", describe(rule_), describeOperation(old)));
    if (canTakeBody(nameOf(created))) {
      diagnostic.addNote(positionOf(created),
                         "to keep it, match it with `[body: Region]`, and give `[body]` here");
    }
    warnings_.push_back({Kind::kDroppedRegion, std::move(diagnostic)});
  }

  void checkMove(const rule::MoveRegion& move) {
    if (!isNamedLinalgOp(nameOf(move.to)) || nameOf(move.from) == nameOf(move.to)) return;
    Diagnostic diagnostic(positionOf(move.to),
                          fmt::format("{} gives {} the body of {}", describe(rule_),
                                      describeOperation(move.to), describeOperation(move.from)));
    diagnostic.addNote(positionOf(move.from),
                       "a named `linalg` operation computes what its body says, whatever its name");
    warnings_.push_back({Kind::kForeignBody, std::move(diagnostic)});
  }

  const Rule& rule_;
  const rule::Questions& questions_;
  std::vector<Warning>& warnings_;
};

}  // namespace

void checkRegions(const rule::RuleSet& set, std::vector<Warning>& warnings) {
  for (const Rule& rule : set.rules) RegionChecker(rule, set.questions, warnings).run();
}

}  // namespace pdlvm::check
