// Runs a set of rules on a dialect, for this benchmark and for tests/drr. Both are C functions,
// which sources.py writes. They are linked in, or are in the libraries that `--load` names.

#include <dlfcn.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Format.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Pass/PassManager.h>
#include <mlir/Pass/PassRegistry.h>
#include <mlir/Tools/Plugins/PassPlugin.h>

#include <chrono>
#include <fstream>
#include <string>
#include <utility>

#include "pdlvm/engine/mlir/drivers.h"

namespace {

namespace cl = llvm::cl;

struct Options {
  cl::opt<std::string> input{cl::Positional, cl::Required, cl::desc("INPUT")};
  cl::list<std::string> libraries{"load", cl::desc("A library with the dialect or with rules")};
  cl::opt<std::string> rules{"rules", cl::desc("The function that adds the rules")};
  cl::opt<bool> ownDriver{"own-driver", cl::desc("Run them under pdlvm's greedy driver")};
  cl::opt<bool> topDown{"top-down", cl::desc("Start at the first operation")};
  cl::opt<std::string> log{"log", cl::desc("A file for the function and the rule of each rewrite")};
  cl::opt<bool> timing{"timing", cl::desc("Report the seconds of loading and rewriting, as JSON")};
  cl::opt<std::string> plugin{"plugin", cl::desc("A pass plugin")};
  cl::opt<std::string> pipeline{"pipeline", cl::desc("The passes of that plugin to run")};
};

class RewriteLog final : public mlir::RewriterBase::Listener {
 public:
  explicit RewriteLog(const std::string& path) : file_(path) {}

  void notifyPatternBegin(const mlir::Pattern& /*pattern*/, mlir::Operation* op) override {
    function_ = op->getParentOfType<mlir::func::FuncOp>();
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    if (status.failed()) return;
    file_ << function_.getName().str() << " " << pattern.getDebugName().str() << "\n";
  }

 private:
  std::ofstream file_;
  mlir::func::FuncOp function_;
};

bool fail(const llvm::Twine& message) {
  llvm::errs() << "error: " << message << "\n";
  return false;
}

template <class Argument>
bool call(const std::string& name, Argument& argument) {
  void* function = dlsym(RTLD_DEFAULT, name.c_str());
  if (function == nullptr) return fail("there is no function " + name);
  reinterpret_cast<void (*)(Argument&)>(function)(argument);
  return true;
}

bool runRules(mlir::ModuleOp module, const Options& options) {
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  RewriteLog log(options.log);
  mlir::GreedyRewriteConfig config;
  config.enableFolding(false)
      .enableConstantCSE(false)
      .setRegionSimplificationLevel(mlir::GreedySimplifyRegionLevel::Disabled)
      .setUseTopDownTraversal(options.topDown)
      .setListener(options.log.empty() ? nullptr : &log);

  const Clock::time_point start = Clock::now();
  mlir::RewritePatternSet set(module.getContext());
  if (!call(options.rules, set)) return false;
  const mlir::FrozenRewritePatternSet frozen(std::move(set));
  const Clock::time_point loaded = Clock::now();
  const mlir::LogicalResult settled = options.ownDriver
                                          ? pdlvm::applyPatternsGreedily(module, frozen, config)
                                          : mlir::applyPatternsGreedily(module, frozen, config);
  if (options.timing) {
    llvm::errs() << llvm::format("{\"load\": %.9f, \"rewrite\": %.9f}\n",
                                 Seconds(loaded - start).count(),
                                 Seconds(Clock::now() - loaded).count());
  }
  if (settled.failed()) return fail("the IR has not settled");
  return mlir::verify(module).succeeded();
}

bool runPlugin(mlir::ModuleOp module, const Options& options) {
  llvm::Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(options.plugin);
  if (!plugin) return fail(llvm::toString(plugin.takeError()));
  plugin->registerPassRegistryCallbacks();
  auto passes = mlir::PassManager::on<mlir::ModuleOp>(module.getContext());
  return mlir::parsePassPipeline(options.pipeline, passes).succeeded() &&
         passes.run(module).succeeded();
}

/// With neither rules nor a plugin, the IR is only verified and given MLIR's spelling.
bool run(const Options& options) {
  for (const std::string& library : options.libraries) {
    if (dlopen(library.c_str(), RTLD_NOW | RTLD_GLOBAL) == nullptr) return fail(dlerror());
  }
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  context.loadDialect<mlir::func::FuncDialect>();
  if (!call("loadDialect", context)) return false;

  // MLIR's driver takes no notice of a pattern's error.
  bool isClean = true;
  const mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic& diagnostic) {
    llvm::errs() << diagnostic.getLocation() << ": " << diagnostic << "\n";
    isClean = false;
  });
  const auto module = mlir::parseSourceFile<mlir::ModuleOp>(options.input, &context);
  if (!module) return false;
  if (!options.rules.empty() && !runRules(*module, options)) return false;
  if (!options.plugin.empty() && !runPlugin(*module, options)) return false;
  mlir::OpPrintingFlags flags;
  module.get().print(llvm::outs(), flags.printGenericOpForm().enableDebugInfo().useLocalScope());
  return isClean;
}

}  // namespace

int main(int argc, char** argv) {
  Options options;
  cl::ParseCommandLineOptions(argc, argv);
  return run(options) ? 0 : 1;
}
