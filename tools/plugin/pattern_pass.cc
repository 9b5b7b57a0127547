#include "tools/plugin/pattern_pass.h"

#include <mlir/IR/SymbolTable.h>

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include "pdlvm/analysis/mlir/explain.h"
#include "pdlvm/engine/mlir/hook_binding.h"
#include "pdlvm/engine/mlir/pattern_index.h"

namespace pdlvm::plugin {
namespace {

/// As in `canonicalize`, a C++ pattern goes by its labels too.
void selectNative(mlir::RewritePatternSet& set, bytecode::PatternSelector& selector) {
  if (selector.admitsAll()) return;
  std::erase_if(set.getNativePatterns(), [&](const std::unique_ptr<mlir::RewritePattern>& pattern) {
    const llvm::ArrayRef<llvm::StringRef> labels = pattern->getDebugLabels();
    const std::vector<std::string_view> aliases(labels.begin(), labels.end());
    return !selector.admits(pattern->getDebugName(), {}, aliases);
  });
}

/// MLIR runs a nested pass on several operations at once, and a pass cannot ask it not to.
mlir::LogicalResult checkSymbolsAreOwn(const LinkedProgram& program, mlir::Operation* op) {
  const bool isShared = op->getParentOp() != nullptr &&
                        !op->hasTrait<mlir::OpTrait::SymbolTable>() &&
                        op->getContext()->isMultithreadingEnabled();
  if (!isShared || std::ranges::count(program.parts(), bytecode::Reach::kSymbols,
                                      &LinkedProgram::Part::reach) == 0) {
    return mlir::success();
  }
  return mlir::emitError(op->getLoc())
         << "the patterns look up or declare symbols, which other threads may be changing while a "
            "pass runs on '"
         << op->getName() << "'; run it on the module, or give --mlir-disable-threading";
}

}  // namespace

PatternPass::PatternPass(const PatternPass& other)
    : OperationPass(other), compiled_(other.compiled_), state_(other.state_) {
  if (state_) declareStatistics();
}

mlir::LogicalResult PatternPass::initializeOptions(llvm::StringRef text, Fail fail) {
  if (OperationPass::initializeOptions(text, fail).failed()) return mlir::failure();
  if (explainsAll_ || explainedLine_ != 0 || !explainedPattern_.empty()) explains_ = true;
  PatternFiles files{.paths = {patterns_.begin(), patterns_.end()},
                     .includeDirectories = {includeDirectories_.begin(), includeDirectories_.end()},
                     .keepsDebugInfo = explains_};
  if (!tablegen_.empty()) files.tablegen = tablegen_.getValue();
  compiled_ = std::make_shared<CompiledPatterns>(std::move(files));
  return mlir::success();
}

void PatternPass::getDependentDialects(mlir::DialectRegistry& registry) const {
  if (patterns_.empty()) return;
  registry.addExtension(compiled_->id(), std::make_unique<DialectLoader>(
                                             [compiled = compiled_](mlir::MLIRContext& context) {
                                               static_cast<void>(compiled->prepare(context));
                                             }));
}

Result<bytecode::Program> PatternPass::selectProgram(mlir::MLIRContext& context,
                                                     bytecode::PatternSelector& selector) {
  const auto warn = [&](const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& each : warnings)
      report(context, each, mlir::DiagnosticSeverity::Warning);
  };
  const Result<Compilation>& compilation = compiled_->prepare(context);
  if (!compilation.ok()) return compilation.error();
  warn(compilation->warnings);
  Result<bytecode::Program> program = selector.select(compilation->program);
  PDLVM_TRY(program);
  PDLVM_TRY(selector.checkNames());
  if (traces_ || explains_ || skipsMissingHooks_) {
    const vm::Hooks<MlirHost> hooks = bindHooks(*program, {}, nullptr);
    Result<std::vector<Diagnostic>> skipped =
        bytecode::removePatternsWithoutHooks(*program, [&](const bytecode::Import& import) {
          return hooks.table().contains({import.role, import.name});
        });
    PDLVM_TRY(skipped);
    warn(*skipped);
  }
  PDLVM_TRY(refuseCpp(*program, compilation->bodies));
  return program;
}

mlir::LogicalResult PatternPass::link(mlir::RewritePatternSet set,
                                      const mlir::TypeConverter* converter) {
  mlir::MLIRContext* context = set.getContext();
  bytecode::PatternSelector selector(
      {{disabled_.begin(), disabled_.end()}, {enabled_.begin(), enabled_.end()}});
  // A conversion's own patterns, for functions and branches, are not the user's to choose.
  if (converter == nullptr) selectNative(set, selector);
  const Result<bytecode::Program> program = selectProgram(*context, selector);
  if (!program.ok()) {
    report(*context, program.error());
    return mlir::failure();
  }
  if (!addPatterns(set, *program, {}, {.typeConverter = converter}).ok()) return mlir::failure();
  state_ = std::make_shared<PassState>(MlirDriver(context, std::move(set)), traces_, counts_);
  if (statistics_.empty()) declareStatistics();
  return mlir::success();
}

void PatternPass::declareStatistics() {
  const LinkedProgram& program = driver().getIndex().getProgram();
  for (PatternId id = 0; id < program.size(); ++id)
    statisticNames_.push_back(program.getDebugName(id));
  for (const std::string& name : statisticNames_)
    statistics_.emplace_back(this, name.c_str(), "Number of rewrites");
}

GreedyOutcome PatternPass::applyGreedily(MlirObserver* observer,
                                         const mlir_versions::GreedySettings& settings,
                                         const MlirRunOptions& options) {
  const mlir::GreedyRewriteConfig config = mlir_versions::makeConfig(settings);
  return observer != nullptr ? observer->applyGreedily(getOperation(), config, options)
                             : driver().applyGreedily(getOperation(), config, options);
}

mlir::LogicalResult PatternPass::explain() {
  MlirExplainOptions options{.showsAll = explainsAll_, .emitsRemarks = true};
  if (!explainedPattern_.empty()) options.pattern = explainedPattern_.getValue();
  if (explainedLine_ != 0) options.line = explainedLine_.getValue();
  const Result<std::string> summary = explainPatterns(driver(), getOperation(), options);
  if (!summary.ok()) {
    report(getContext(), summary.error());
  } else if (!summary->empty()) {
    mlir::emitRemark(getOperation()->getLoc(), llvm::StringRef(*summary).rtrim());
  }
  return mlir::success(summary.ok());
}

void PatternPass::runOnOperation() {
  if (checkSymbolsAreOwn(driver().getIndex().getProgram(), getOperation()).failed() ||
      (explains_ && explain().failed())) {
    signalPassFailure();
    return;
  }
  MlirObserver* observer = state_->observer ? &*state_->observer : nullptr;
  std::unique_lock lock(state_->output, std::defer_lock);
  if (observer != nullptr) lock.lock();
  MlirHistory history;
  if (rewrite(observer, history).failed()) signalPassFailure();
  notes().add(history.touched);
  // There are none unless MLIR was built to keep statistics.
  if (const llvm::MutableArrayRef<Statistic*> kept = getStatistics(); !kept.empty()) {
    for (const PatternId id : history.rewrites) ++*kept[id];
  }
}

}  // namespace pdlvm::plugin
