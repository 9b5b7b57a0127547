// An MLIR tool that rewrites with patterns compiled into it, or with those of a bytecode file:
// tool INPUT.mlir [PATTERNS.pdlbc]

#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include "pdlvm/engine/mlir/patterns.h"
#include "rules.h"

namespace {

pdlvm::Result<pdlvm::MlirPatterns> populate(mlir::RewritePatternSet& set, const char* path) {
  pdlvm::MlirHooks hooks;
  hooks.registerRewriteFunction("Log2", [](mlir::PatternRewriter& rewriter, mlir::IntegerAttr a) {
    return rewriter.getIntegerAttr(a.getType(), a.getValue().logBase2());
  });
  if (path != nullptr) return pdlvm::addPatternsFromFile(set, path, hooks);
  return populateGeneratedPDLLPatterns(set, hooks);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    llvm::errs() << "usage: tool INPUT.mlir [PATTERNS.pdlbc]\n";
    return 2;
  }
  mlir::MLIRContext context;
  context.loadDialect<mlir::arith::ArithDialect, mlir::func::FuncDialect>();
  const auto module = mlir::parseSourceFile<mlir::ModuleOp>(argv[1], &context);
  if (!module) return 1;

  mlir::RewritePatternSet set(&context);
  const pdlvm::Result<pdlvm::MlirPatterns> added = populate(set, argv[2]);
  if (!added.ok()) {
    llvm::errs() << "error: " << added.error().message << "\n";
    return 1;
  }
  if (failed(applyPatternsGreedily(*module, std::move(set))) || added->hasFailed()) return 1;

  llvm::outs() << *module << "\n";
  return 0;
}
