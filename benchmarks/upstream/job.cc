#include "benchmarks/upstream/job.h"

#include <llvm/Support/Format.h>
#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/PDL/IR/PDL.h>
#include <mlir/Dialect/PDLInterp/IR/PDLInterp.h>
#include <mlir/Dialect/SCF/IR/SCF.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Rewrite/PatternApplicator.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <chrono>
#include <system_error>
#include <utility>

namespace pdlvm::upstream {
namespace {

class PhaseTimer {
 public:
  /// Charges the time since the previous call to `phase`.
  void end(const char* phase) {
    const Clock::time_point now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - last_).count();
    llvm::raw_string_ostream(fields_)
        << (fields_.empty() ? "" : ", ") << llvm::format(R"("%s": %.9f)", phase, seconds);
    last_ = now;
  }

  std::string json() const { return "{" + fields_ + "}\n"; }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
  std::string fields_;
};

mlir::MLIRContext& context() {
  static mlir::MLIRContext& instance = []() -> mlir::MLIRContext& {
    auto* created = new mlir::MLIRContext(mlir::MLIRContext::Threading::DISABLED);
    created->allowUnregisteredDialects();
    created->loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect,
                         mlir::func::FuncDialect, mlir::scf::SCFDialect, mlir::pdl::PDLDialect,
                         mlir::pdl_interp::PDLInterpDialect>();
    return *created;
  }();
  return instance;
}

int64_t numberOf(mlir::Attribute number) { return llvm::cast<mlir::IntegerAttr>(number).getInt(); }

mlir::Attribute numberLike(mlir::Attribute other, int64_t number) {
  return mlir::IntegerAttr::get(llvm::cast<mlir::IntegerAttr>(other).getType(), number);
}

/// Those of benchmarks/hooks.c.
void addHooks(mlir::PDLPatternModule& patterns) {
  using mlir::Attribute;
  using Rewriter = mlir::PatternRewriter;
  patterns.registerConstraintFunction(
      "isInteger", [](Rewriter&, mlir::Type type) { return mlir::success(type.isInteger()); });
  patterns.registerConstraintFunction("isPowerOfTwo", [](Rewriter&, Attribute number) {
    return mlir::success(numberOf(number) > 0 && llvm::isPowerOf2_64(numberOf(number)));
  });
  patterns.registerConstraintFunction("isNegative", [](Rewriter&, Attribute number) {
    return mlir::success(numberOf(number) < 0);
  });
  patterns.registerRewriteFunction("log2", [](Rewriter&, Attribute number) {
    return numberLike(number, llvm::Log2_64(numberOf(number)));
  });
  patterns.registerRewriteFunction(
      "negate", [](Rewriter&, Attribute number) { return numberLike(number, -numberOf(number)); });
}

class PdlEngine final : public Engine {
 public:
  bool load(const std::string& path, mlir::RewritePatternSet& set) override {
    auto module = mlir::parseSourceFile<mlir::ModuleOp>(path, &context());
    if (!module) return false;
    if (!module->getBody()->empty()) set.add(mlir::PDLPatternModule(std::move(module)));
    addHooks(set.getPDLPatterns());
    return true;
  }
};

bool rewrite(mlir::ModuleOp module, const mlir::FrozenRewritePatternSet& patterns, const Job& job,
             Engine& engine) {
  mlir::GreedyRewriteConfig config;
  config.enableFolding(job.fold)
      .enableConstantCSE(job.fold)
      .setRegionSimplificationLevel(mlir::GreedySimplifyRegionLevel::Disabled)
      .setUseTopDownTraversal(job.topDown);
  return (job.ownDriver ? engine : pdlEngine()).runOwnDriver(module, patterns, config);
}

bool print(mlir::ModuleOp module, const std::string& path) {
  std::error_code error;
  llvm::raw_fd_ostream output(path, error);
  if (error) {
    llvm::errs() << "error: cannot write to '" << path << "': " << error.message() << "\n";
    return false;
  }
  module->print(output, mlir::OpPrintingFlags().printGenericOpForm().assumeVerified());
  return true;
}

Outcome runPhases(const Job& job, Engine& engine, PhaseTimer& timer) {
  const mlir::FrozenRewritePatternSet* patterns = nullptr;
  if (!job.patterns.empty()) {
    mlir::RewritePatternSet set(&context());
    if (!engine.load(job.patterns, set)) return Outcome::kBadFile;
    patterns = new mlir::FrozenRewritePatternSet(std::move(set));
    timer.end("load");
  }

  const mlir::ParserConfig config(&context(), job.verify);
  mlir::ModuleOp module = mlir::parseSourceFile<mlir::ModuleOp>(job.input, config).release();
  if (!module) return Outcome::kBadFile;
  timer.end("parse");

  if (patterns && job.matchOnly) {
    engine.matchAll(module, *patterns);
    timer.end("match");
    return Outcome::kSuccess;
  }
  if (patterns) {
    if (!rewrite(module, *patterns, job, engine)) return Outcome::kNoFixedPoint;
    if (job.verify && mlir::failed(mlir::verify(module))) return Outcome::kInvalidResult;
    timer.end("rewrite");
  }
  if (!print(module, job.output)) return Outcome::kBadFile;
  timer.end("print");
  return Outcome::kSuccess;
}

}  // namespace

void Engine::matchAll(mlir::Operation* root, const mlir::FrozenRewritePatternSet& set) {
  mlir::PatternApplicator applicator(set);
  applicator.applyDefaultCostModel();
  mlir::PatternRewriter rewriter(&context());
  root->walk([&](mlir::Operation* op) {
    (void)applicator.matchAndRewrite(op, rewriter, [](const mlir::Pattern&) { return false; });
  });
}

bool Engine::runOwnDriver(mlir::Operation* root, const mlir::FrozenRewritePatternSet& set,
                          const mlir::GreedyRewriteConfig& config) {
  return mlir::applyPatternsGreedily(root, set, config).succeeded();
}

Engine& pdlEngine() {
  static PdlEngine engine;
  return engine;
}

void prepare() { context(); }

Outcome run(const Job& job, Engine& engine) {
  prepare();
  PhaseTimer timer;
  const Outcome outcome = runPhases(job, engine, timer);
  if (job.timing && outcome == Outcome::kSuccess) llvm::errs() << timer.json();
  return outcome;
}

}  // namespace pdlvm::upstream
