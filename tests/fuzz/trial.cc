#include "tests/fuzz/trial.h"

#include <algorithm>

#include "pdlvm/analysis/explain/ir_report.h"
#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/printer.h"
#include "tests/fuzz/promise.h"
#include "tests/fuzz/sample.h"

namespace pdlvm::fuzz {
namespace {

/// A stand-in gives arguments back as its results, and fails if none has the right kind.
Hooks makeStandIns(const bytecode::Program& program) {
  Hooks hooks = addBuiltinHooks(program, {}).value_or(Hooks());
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (vm::findHook(hooks.table(), import) != nullptr) continue;
      const auto echo = [import](const vm::HookCall& call) {
        for (size_t i = 0; i < import.results.size(); ++i) {
          const auto found = std::ranges::find(import.arguments, import.results[i]);
          if (found == import.arguments.end()) return false;
          call.results[i] = call.arguments[found - import.arguments.begin()];
        }
        return true;
      };
      hooks.addAdapted(import.role, import.name, {import.arguments, import.results, echo});
    }
  }
  return hooks;
}

void runOnSample(const bytecode::Program& program, const PatternSet& patterns,
                 FunctionRef<Status(ir::Operation&)> drive) {
  ir::Operation& module = makeSample(patterns.getContext(), program);
  // The program may have brought a definition that the sample does not meet.
  if (!ir::verify(module) && drive(module).ok()) {
    if (std::optional<ir::VerifyError> error = ir::verify(module)) {
      blamePatterns(std::move(*error), patterns);
    } else {
      ir::toString(module, {.debugInfo = true});
    }
  }
  module.erase();
}

}  // namespace

void tryOut(const bytecode::Program& program) {
  constexpr uint64_t kBudget = 12;
  ir::Context context;
  ir::registerStandardDialects(context);
  const Hooks hooks = makeStandIns(program);
  ConversionPatternSet set(context);
  if (!set.add(program, nullptr, hooks).ok()) return;
  PatternSet patterns(context);
  promiseSuccess(patterns.add(program, hooks), "a program links for any driver");

  runOnSample(program, patterns, [&](ir::Operation& module) {
    return applyPatternsGreedily(module, patterns,
                                 {.maxRewrites = kBudget, .fold = true, .onLimit = OnLimit::kStop});
  });
  runOnSample(program, patterns, [&](ir::Operation& module) {
    return walkAndApplyPatterns(module, patterns,
                                {.maxRewrites = kBudget, .onLimit = OnLimit::kStop});
  });
  runOnSample(program, patterns, [&](ir::Operation& module) -> Status {
    SourceFiles sources;
    explain::IrReport report(context, sources, {.showsAll = true});
    PDLVM_TRY(report.load(program, hooks));
    return report.add(module, {"sample", kSample});
  });
  runOnSample(program, set.getPatterns(), [&](ir::Operation& module) {
    ConversionTarget target(context);
    target.markUnknownOpDynamicallyLegal([&](ir::Operation* op) -> std::optional<bool> {
      return patterns.hasPatternFor(op->getName()) ? std::nullopt : std::optional(true);
    });
    return applyPartialConversion(module, target, set);
  });
}

}  // namespace pdlvm::fuzz
