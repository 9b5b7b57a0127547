#include "pdlvm/analysis/explain/explainer.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "pdlvm/analysis/explain/recover.h"
#include "pdlvm/analysis/explain/wording.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/engine/rewrite/constant_spellings.h"
#include "pdlvm/frontend/matcher/conditions.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::explain {
namespace {

std::string textOrEmpty(ir::Attribute string) {
  return string ? std::string(string.cast<ir::StringAttr>().getValue()) : "";
}

}  // namespace

Status Explainer::load(Compiler& compiler, const vm::Hooks<IrHost>& hooks,
                       const ir::OptTool& tool) {
  // First, since lowering uses the patterns up.
  const std::vector<std::vector<ir::Operation*>> patterns = compiler.getPdlByUnit();
  std::vector<std::vector<Rule>> sources(patterns.size());
  for (size_t unit = 0; unit < patterns.size(); ++unit) {
    for (const ir::Operation* pattern : patterns[unit]) {
      PDLVM_TRY(addSource(*pattern, unit, sources[unit]));
    }
  }

  Result<bytecode::Program> program = compiler.takeProgram();
  PDLVM_TRY(program);
  const vm::Hooks<IrHost> allHooks = addBuiltinHooks(*program, hooks).value_or(hooks);
  PDLVM_TRY(learnSpellings(context_, *program, tool));
  PDLVM_TRY(vm_.link(*program, context_, allHooks));
  hooks_ = allHooks.table();

  size_t firstInVm = 0;
  for (size_t unit = 0; unit < sources.size(); ++unit) {
    if (sources[unit].empty()) addCompiled(program->units[unit], unit, firstInVm);
    std::ranges::move(sources[unit], std::back_inserter(rules_));
    firstInVm += program->units[unit].patterns.size();
  }
  for (const Rule& rule : rules_) rulesByRoot_[rule.root].push_back(&rule);
  return {};
}

Status Explainer::addSource(const ir::Operation& pattern, size_t unit, std::vector<Rule>& rules) {
  Result<matcher::Conditions> conditions = matcher::extractConditions(pattern, questions_);
  PDLVM_TRY(conditions);
  patternContext_ = &pattern.getContext();
  rules.push_back({.name = textOrEmpty(pattern.getAttr("sym_name")),
                   .position = pattern.getPosition(),
                   .benefit = pattern.getAttrOfType<ir::IntegerAttr>("benefit").getUInt(),
                   .size = conditions->operations.size(),
                   .root = textOrEmpty(conditions->rootName),
                   .unit = unit,
                   .tests = std::move(conditions->tests)});
  ir::walkPreOrder(pattern, [&](const ir::Operation& op) {
    rules.back().mayDecline |= op.getName().str() == "pdl.apply_native_rewrite" ||
                               (op.getName().str() == "pdl.rewrite" && op.getAttr("name"));
  });
  return {};
}

void Explainer::addCompiled(const bytecode::Unit& unit, size_t index, size_t firstInVm) {
  std::vector<std::vector<matcher::Test>> tests = recoverTests(unit, context_, questions_);
  for (size_t i = 0; i < unit.patterns.size(); ++i) {
    const bytecode::Pattern& pattern = unit.patterns[i];
    const bool hasRoot = pattern.root != bytecode::Pattern::kAnyRoot;
    compiledRules_[firstInVm + i] = rules_.size();
    rules_.push_back({.name = pattern.name,
                      .position = unit.positionOf(pattern),
                      .benefit = pattern.benefit,
                      .size = pattern.size,
                      .root = hasRoot ? unit.opNames[pattern.root] : "",
                      .unit = index,
                      .isCompiled = true,
                      .tests = std::move(tests[i])});
  }
}

std::vector<const Rule*> Explainer::findCandidates(const ir::Operation& op) const {
  const auto withRoot = [&](std::string_view root) {
    const auto found = rulesByRoot_.find(root);
    return found != rulesByRoot_.end() ? std::span(found->second) : std::span<const Rule* const>();
  };
  std::vector<const Rule*> candidates;
  std::ranges::set_union(withRoot(op.getName().str()), withRoot(""),
                         std::back_inserter(candidates));
  return candidates;
}

std::vector<const Rule*> Explainer::findMatches(ir::Operation& op) {
  std::vector<const Rule*> matches = findCandidates(op);
  std::erase_if(matches, [&](const Rule* rule) {
    if (rule->isCompiled || !error_.ok()) return true;
    const bool isMiss = evaluator_.findMiss(rule->tests, op).has_value();
    if (const std::optional<std::string> deed = evaluator_.takeError()) fail(*rule, *deed, op);
    return isMiss;
  });

  if (!compiledRules_.empty()) {
    Rewriter rewriter(context_);
    IrHost host(rewriter);
    // A pattern with a loop can be recorded in each round.
    std::set<size_t> seen;
    for (const vm::Match<IrHost>& match : vm_.findAll(&op, host, frame_)) {
      const auto found = compiledRules_.find(match.pattern->index);
      if (found == compiledRules_.end() || !seen.insert(found->second).second) continue;
      matches.push_back(&rules_[found->second]);
    }
    if (const auto error = std::exchange(frame_.error, std::nullopt); error && error->pattern) {
      const auto found = compiledRules_.find(error->pattern->index);
      if (found != compiledRules_.end()) fail(rules_[found->second], error->deed, op);
    }
  }
  // Those of one unit are in their order already, where all else is equal.
  std::ranges::stable_sort(matches, {}, [](const Rule* rule) {
    return std::tuple(~rule->benefit, ~rule->size, rule->unit);
  });
  return matches;
}

void Explainer::fail(const Rule& rule, std::string_view deed, const ir::Operation& op) {
  const std::string title = rule.name.empty() ? "this pattern" : "pattern '" + rule.name + "'";
  error_ = Diagnostic(rule.position, fmt::format("{} {}", title, deed))
               .addNote(op.getPosition(), fmt::format("on this '{}'", op.getName().str()));
}

std::vector<Failure> Explainer::findFailures(ir::Operation& op,
                                             std::span<const Rule* const> rules) {
  std::vector<Failure> failures;
  failures.reserve(rules.size());
  for (const Rule* rule : rules) failures.push_back({rule, evaluator_.findMiss(rule->tests, op)});
  std::ranges::stable_sort(failures, {}, [](const Failure& failure) {
    const Miss miss = failure.miss.value_or(Miss{.test = failure.rule->tests.size()});
    return std::pair(miss.faults, ~miss.test);
  });
  return failures;
}

Diagnostic::Note Explainer::describe(ir::Operation& op, const Failure& failure, ValueNames names) {
  const Rule& rule = *failure.rule;
  if (!failure.miss) {
    return {rule.position, "the bytecode does not tell which condition failed; its source would"};
  }
  const matcher::Test& test = rule.tests[failure.miss->test];
  evaluator_.revisit(rule.tests, op, *failure.miss);
  Diagnostic::Note note{rule.position, describeFailure(test, evaluator_, names)};
  if (failure.miss->attempts > 1) {
    note.message += fmt::format(" (the nearest of {} attempts)", failure.miss->attempts);
  }
  if (!test.location.isUnknown()) note.position = test.location.getPosition(*patternContext_);
  return note;
}

}  // namespace pdlvm::explain
