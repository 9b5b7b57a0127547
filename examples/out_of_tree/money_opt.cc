// An mlir-opt for a dialect of its own, whose canonicalization patterns are PDLL and DRR with C++.
// `--canonicalize` runs them under MLIR's driver, and `--money-simplify` runs the PDLL under
// pdlvm's, with a trace.

#include <llvm/ADT/StringExtras.h>
#include <mlir/Bytecode/BytecodeOpInterface.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/IR/Builders.h>
#include <mlir/IR/OpImplementation.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>
#include <mlir/Pass/Pass.h>
#include <mlir/Tools/mlir-opt/MlirOptMain.h>
#include <mlir/Transforms/Passes.h>

#include <utility>

#include "pdlvm/analysis/mlir/explain.h"
#include "pdlvm/analysis/mlir/observer.h"
#include "pdlvm/engine/mlir/patterns.h"

// clang-format off
#include "MoneyDialect.h.inc"
#define GET_OP_CLASSES
#include "MoneyOps.h.inc"
#include "MoneyDialect.cpp.inc"
#define GET_OP_CLASSES
#include "MoneyOps.cpp.inc"
// clang-format on

namespace money {
namespace {

#include "MoneyPatterns.h.inc"
#include "MoneyRules.inc"

class SimplifyPass : public mlir::PassWrapper<SimplifyPass, mlir::OperationPass<>> {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SimplifyPass)

  llvm::StringRef getArgument() const override { return "money-simplify"; }

 protected:
  void runOnOperation() override {
    mlir::RewritePatternSet set(&getContext());
    populateGeneratedPDLLPatterns(set);
    const pdlvm::MlirDriver driver(&getContext(), std::move(set));

    const pdlvm::Result<std::string> why = pdlvm::explainPatterns(driver, getOperation());
    llvm::errs() << (why.ok() ? *why : why.error().message);

    pdlvm::MlirObserver observer(driver);
    observer.enableTrace(llvm::errs());
    if (observer.applyGreedily(getOperation()) == pdlvm::GreedyOutcome::kFailed)
      signalPassFailure();
  }
};

}  // namespace

void MoneyDialect::initialize() { addOperations<ExchangeOp>(); }

void MoneyDialect::getCanonicalizationPatterns(mlir::RewritePatternSet& results) const {
  populateGeneratedPDLLPatterns(results);
  populateWithGenerated(results);
}

}  // namespace money

int main(int argc, char** argv) {
  mlir::DialectRegistry registry;
  registry.insert<money::MoneyDialect, mlir::func::FuncDialect>();
  mlir::registerCanonicalizerPass();
  const mlir::PassRegistration<money::SimplifyPass> simplify;
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, "money-opt", registry));
}
