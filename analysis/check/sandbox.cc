#include "analysis/check/sandbox.h"

#include <utility>

#include "bytecode/emit/emitter.h"
#include "engine/hosts/ir_builtins.h"
#include "engine/rewrite/drivers.h"
#include "frontend/matcher/lower.h"
#include "frontend/matcher/pdl_ops.h"

namespace pdlvm::check {
namespace {

struct FiringLog : Rewriter::Listener {
  void notifyPatternEnd(PatternId pattern, bool applied) override {
    if (applied) fired.push_back(pattern);
  }

  std::vector<PatternId> fired;
};

}  // namespace

Status Sandbox::load(std::span<ir::Operation* const> patterns) {
  Result<ir::Operation*> module =
      matcher::lowerPatterns(patterns_.getContext(), patterns, matcher::Reader::kEmitter);
  PDLVM_TRY(module);
  Result<bytecode::Unit> unit = bytecode::emitUnit(*matcher::bodyOf(**module).getFirstOp());
  (*module)->erase();
  PDLVM_TRY(unit);
  bytecode::Program program;
  program.units.push_back(std::move(*unit));

  Hooks hooks = addBuiltinHooks(program, {}).value_or(Hooks());
  const auto standIn = [this](const vm::HookCall&) {
    calledMissingHook_ = true;
    return false;
  };
  for (const bytecode::Import& import : program.units.front().imports) {
    if (hooks.table().contains({import.role, import.name})) continue;
    hooks.addAdapted(import.role, import.name, {import.arguments, import.results, standIn});
  }
  return patterns_.add(program, hooks);
}

std::optional<std::vector<PatternId>> Sandbox::findMatches(ir::Operation& op) {
  calledMissingHook_ = false;
  std::vector<PatternId> matches = applicator_.findAll(&op);
  if (calledMissingHook_) return std::nullopt;
  return matches;
}

std::optional<std::vector<PatternId>> Sandbox::rewrite(ir::Operation& module, uint64_t count) {
  calledMissingHook_ = false;
  FiringLog log;
  const Status status = applyPatternsGreedily(module, patterns_,
                                              {.maxIterations = UINT64_MAX,
                                               .maxRewrites = count,
                                               .listener = &log,
                                               .onLimit = OnLimit::kStop});
  if (!status.ok() || calledMissingHook_ || log.fired.size() < count) return std::nullopt;
  return std::move(log.fired);
}

}  // namespace pdlvm::check
