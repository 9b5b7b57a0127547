#include "pdlvm/analysis/check/sandbox.h"

#include <utility>

#include "pdlvm/compiler/compile_rules.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/engine/rewrite/drivers.h"

namespace pdlvm::check {
namespace {

struct FiringLog : Rewriter::Listener {
  void notifyPatternEnd(PatternId pattern, bool applied) override {
    if (applied) fired.push_back(pattern);
  }

  std::vector<PatternId> fired;
};

}  // namespace

Status Sandbox::load(const rule::RuleSet& set) {
  Result<bytecode::Program> compiled = compileRules(set);
  PDLVM_TRY(compiled);
  const bytecode::Program& program = *compiled;

  hooks_ = addBuiltinHooks(program, {}).value_or(Hooks());
  const auto standIn = [this](const vm::HookCall&) {
    calledMissingHook_ = true;
    return false;
  };
  for (const bytecode::Import& import : program.units.front().imports) {
    if (vm::findHook(hooks_.table(), import) != nullptr) continue;
    hooks_.addAdapted(import.role, import.name, {import.arguments, import.results, standIn});
  }
  return patterns_.add(program, hooks_);
}

std::optional<bool> Sandbox::matches(ir::Operation& op, const Rule& rule) {
  calledMissingHook_ = false;
  const bool isMatch = !evaluator_.findMiss(rule.match.tests, vm::toWord(&op));
  if (evaluator_.takeError() || calledMissingHook_) return std::nullopt;
  return isMatch;
}

std::optional<bool> Sandbox::isTie(ir::Operation& op, const Rule& winner, const Rule& loser) {
  for (const Rule* rule : {&winner, &loser}) {
    if (const std::optional<bool> isMatch = matches(op, *rule); isMatch != true) return isMatch;
  }
  const bool isBest = applicator_.findBest(&op) == winner.index;
  return calledMissingHook_ ? std::nullopt : std::optional(isBest);
}

std::optional<Sandbox::Run> Sandbox::rewrite(ir::Operation& module, uint64_t count,
                                             vm::AttributeBudget& budget) {
  calledMissingHook_ = false;
  FiringLog log;
  const Status status = applyPatternsGreedily(module, patterns_,
                                              {.maxIterations = UINT64_MAX,
                                               .maxRewrites = count,
                                               .listener = &log,
                                               .onLimit = OnLimit::kStop,
                                               .attributeBudget = &budget});
  if (calledMissingHook_ || (!status.ok() && !budget.isExceeded())) return std::nullopt;
  Run::End end = log.fired.size() < count ? Run::End::kSettled : Run::End::kStillFiring;
  if (budget.isExceeded()) end = Run::End::kOverBudget;
  return Run{std::move(log.fired), end};
}

}  // namespace pdlvm::check
