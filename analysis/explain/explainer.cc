#include "pdlvm/analysis/explain/explainer.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "pdlvm/analysis/explain/wording.h"
#include "pdlvm/bytecode/decode.h"
#include "pdlvm/engine/vm/machine.h"
#include "pdlvm/frontend/rule/debug_section.h"

namespace pdlvm::explain {
namespace {

bool callsHook(const bytecode::Function& rewriter) {
  bool calls = false;
  bytecode::forEachInstruction(rewriter.code, [&](uint32_t /*offset*/, const uint32_t* words) {
    calls |= bytecode::opcodeOf(words) == bytecode::Opcode::kCallHook;
  });
  return calls;
}

}  // namespace

Explainer::Explainer(Inspector& inspector)
    : inspector_(inspector), evaluator_(questions_, inspector, vm::kMaxSteps) {}

Status Explainer::load(const bytecode::Program& program, const vm::HookTable& hooks) {
  for (const bytecode::Unit& unit : program.units) PDLVM_TRY(addUnit(unit, hooks));
  patternsByRoot_.clear();
  for (const Pattern& pattern : patterns_) patternsByRoot_[pattern.root].push_back(&pattern);
  return {};
}

Status Explainer::addUnit(const bytecode::Unit& unit, const vm::HookTable& hooks) {
  Result<std::vector<std::vector<rule::Test>>> tests =
      rule::readDebugSection(unit.debugSection, questions_);
  PDLVM_TRY(tests);
  for (size_t i = 0; i < unit.patterns.size(); ++i) {
    const bytecode::Pattern& pattern = unit.patterns[i];
    const bool hasRoot = pattern.root != bytecode::Pattern::kAnyRoot;
    patterns_.push_back({.name = pattern.name,
                         .position = unit.positionOf(pattern),
                         .priority = {pattern.benefit, pattern.size, patterns_.size()},
                         .root = hasRoot ? unit.opNames[pattern.root] : "",
                         .hooks = &hooks,
                         .mayDecline = callsHook(unit.rewriters[pattern.rewriter])});
    const size_t entry = unit.debugIndices.empty() ? i : unit.debugIndices[i];
    if (entry < tests->size()) patterns_.back().tests = std::move((*tests)[entry]);
  }
  return {};
}

std::vector<const Pattern*> Explainer::findCandidates(Word op) const {
  const auto withRoot = [&](std::string_view root) {
    const auto found = patternsByRoot_.find(root);
    return found != patternsByRoot_.end() ? std::span(found->second)
                                          : std::span<const Pattern* const>();
  };
  std::vector<const Pattern*> candidates;
  std::ranges::set_union(withRoot(inspector_.opName(op)), withRoot(""),
                         std::back_inserter(candidates));
  return candidates;
}

Result<std::vector<const Pattern*>> Explainer::findMatches(Word op) {
  Result<std::vector<PatternId>> ids = inspector_.findMatches(op);
  PDLVM_TRY(ids);
  std::vector<const Pattern*> matches;
  std::set<PatternId> seen;
  for (const PatternId id : *ids) {
    if (seen.insert(id).second) matches.push_back(&patterns_[id]);
  }
  return matches;
}

Result<std::vector<Failure>> Explainer::findFailures(Word op,
                                                     std::span<const Pattern* const> patterns) {
  std::vector<Failure> failures;
  for (const Pattern* pattern : patterns) {
    evaluator_.setHooks(*pattern->hooks);
    failures.push_back(
        {pattern, pattern->tests ? evaluator_.findMiss(*pattern->tests, op) : std::nullopt});
    if (const std::optional<std::string> error = evaluator_.takeError()) {
      const std::string title =
          pattern->name.empty() ? "this pattern" : fmt::format("pattern '{}'", pattern->name);
      return Diagnostic(pattern->position, fmt::format("{} {}", title, *error))
          .addNote(inspector_.position(op), fmt::format("on this '{}'", inspector_.opName(op)));
    }
  }
  std::ranges::stable_sort(failures, {}, [](const Failure& failure) {
    const Miss miss = failure.miss.value_or(Miss{.faults = SIZE_MAX});
    return std::pair(miss.faults, ~miss.test);
  });
  return failures;
}

Diagnostic::Note Explainer::describe(Word op, const Failure& failure) {
  const Pattern& pattern = *failure.pattern;
  if (!pattern.tests) {
    return {pattern.position,
            "its file has no debug section to say why; give its source, or compile that again"};
  }
  if (!failure.miss) {
    return {pattern.position,
            "its conditions hold when they are asked again, so a constraint may not be pure"};
  }
  const rule::Test& test = (*pattern.tests)[failure.miss->test];
  evaluator_.setHooks(*pattern.hooks);
  evaluator_.revisit(*pattern.tests, op, *failure.miss);
  Diagnostic::Note note{pattern.position, describeFailure(test, evaluator_)};
  if (failure.miss->attempts > 1) {
    note.message += fmt::format(" (the nearest of {} attempts)", failure.miss->attempts);
  }
  if (!test.location.isUnknown()) note.position = test.location.getPosition(context_);
  return note;
}

}  // namespace pdlvm::explain
