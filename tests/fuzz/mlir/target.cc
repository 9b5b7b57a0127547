// Runs whatever bytecode passes the verifier on MLIR's operations, under MLIR's drivers and ours.

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/SCF/IR/SCF.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Transforms/DialectConversion.h>

#include <algorithm>
#include <string>
#include <utility>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/drivers.h"
#include "pdlvm/engine/mlir/patterns.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/printer.h"
#include "tests/fuzz/repair.h"
#include "tests/fuzz/sample.h"
#include "tests/fuzz/targets.h"

namespace pdlvm::fuzz {
namespace {

/// A stand-in gives arguments back as its results, and fails if none has the right kind. It gives
/// no ranges.
MlirHooks makeStandIns(const bytecode::Program& program) {
  MlirHooks hooks;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (import.name.starts_with("pdlvm.")) continue;
      const auto echo = [import](mlir::PatternRewriter& /*rewriter*/, mlir::PDLResultList& results,
                                 llvm::ArrayRef<mlir::PDLValue> arguments) {
        for (const bytecode::Kind kind : import.results) {
          const size_t place = std::ranges::find(import.arguments, kind) - import.arguments.begin();
          if (place >= std::min(arguments.size(), import.arguments.size()) || isRange(kind))
            return mlir::failure();
          const mlir::PDLValue each = arguments[place];
          if (auto* op = each.dyn_cast<mlir::Operation*>()) results.push_back(op);
          if (const auto value = each.dyn_cast<mlir::Value>()) results.push_back(value);
          if (const auto type = each.dyn_cast<mlir::Type>()) results.push_back(type);
          if (const auto attribute = each.dyn_cast<mlir::Attribute>()) results.push_back(attribute);
        }
        return mlir::success();
      };
      if (import.role == bytecode::HookRole::kConstraint) {
        hooks.registerConstraintFunction(import.name, echo);
      } else {
        hooks.registerRewriteFunction(import.name, echo);
      }
    }
  }
  return hooks;
}

std::string spellSample(const bytecode::Program& program) {
  ir::Context context;
  ir::registerStandardDialects(context);
  return ir::toString(makeSample(context, program), {.generic = true});
}

void runDrivers(mlir::MLIRContext& context, const mlir::FrozenRewritePatternSet& patterns,
                const std::string& sample) {
  const auto runOnSample = [&](llvm::function_ref<void(mlir::Operation*)> drive) {
    const auto module = mlir::parseSourceString<mlir::ModuleOp>(sample, &context);
    if (!module) return;
    drive(*module);
    if (mlir::verify(*module).succeeded()) module.get().print(llvm::nulls());
  };
  // MLIR's folders take for granted that what a pattern has made is valid.
  constexpr int64_t kBudget = 12;
  const mlir::GreedyRewriteConfig config =
      mlir_versions::makeConfig({.fold = false,
                                 .cseConstants = false,
                                 .simplification = mlir::GreedySimplifyRegionLevel::Disabled,
                                 .maxIterations = 2,
                                 .maxNumRewrites = kBudget});
  const MlirDriver driver(&context, patterns);
  runOnSample([&](mlir::Operation* root) { driver.applyGreedily(root, config); });
  runOnSample([&](mlir::Operation* root) {
    std::ignore = driver.walk(root, nullptr, {.maxRewrites = kBudget});
  });
  runOnSample([&](mlir::Operation* root) {
    std::ignore = mlir::applyPatternsGreedily(root, patterns, config);
  });
  runOnSample([&](mlir::Operation* root) {
    mlir::ConversionTarget target(context);
    target.addLegalOp<mlir::ModuleOp, mlir::UnrealizedConversionCastOp>();
    // Every other name is legal, so that some attempts stand and some are undone.
    target.markUnknownOpDynamicallyLegal([](mlir::Operation* op) -> std::optional<bool> {
      return op->getName().getStringRef().back() % 2 == 0 ? std::optional(true) : std::nullopt;
    });
    std::ignore = mlir::applyPartialConversion(root, target, patterns);
  });
}

bool runInMlir(std::string_view input) {
  std::string bytes(input);
  repairHeader(bytes);
  const Result<bytecode::Program> program = bytecode::deserialize(bytes);
  if (!program.ok() || !bytecode::verify(*program).ok()) return false;

  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect,
                      mlir::func::FuncDialect, mlir::scf::SCFDialect>();
  context.getDiagEngine().registerHandler([](mlir::Diagnostic& /*diagnostic*/) {});
  mlir::RewritePatternSet set(&context);
  if (!addPatterns(set, *program, makeStandIns(*program)).ok()) return false;
  runDrivers(context, std::move(set), spellSample(*program));
  return true;
}

constexpr Target kTargets[] = {{"mlir-host", runInMlir}};

}  // namespace

std::span<const Target> targets() { return kTargets; }

}  // namespace pdlvm::fuzz
