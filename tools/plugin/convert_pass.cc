#include "tools/plugin/convert_pass.h"

#include <llvm/ADT/StringExtras.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/SCF/IR/SCF.h>

#include <utility>

#include "pdlvm/engine/conversion/setup/conversion_names.h"
#include "pdlvm/engine/conversion/signature_ops.h"
#include "pdlvm/engine/mlir/paired_listener.h"
#include "pdlvm/engine/mlir/pattern_index.h"
#include "pdlvm/ir/dialects/standard.h"
#include "tools/plugin/conversion_checks.h"
#include "tools/plugin/conversion_rules.h"

namespace pdlvm::plugin {
namespace {

/// A conversion announces what was created only at its end, so this notes the roots instead. What
/// a pattern creates has the location of its root within its own. The driver's own errors come
/// before the end too, so `notes` is told at once.
class HistoryKeeper final : public mlir::RewriterBase::Listener {
 public:
  HistoryKeeper(MlirHistory& history, VerifierNotes& notes) : history_(history), notes_(notes) {}

  void notifyPatternBegin(const mlir::Pattern& /*pattern*/, mlir::Operation* op) override {
    roots_.push_back(op->getLoc());
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    const mlir::Location root = roots_.pop_back_val();
    const StandIn* standIn = StandIn::of(pattern);
    if (standIn == nullptr || status.failed()) return;
    history_.rewrites.push_back(standIn->id());
    notes_.add({{root, standIn->id()}});
  }

 private:
  MlirHistory& history_;
  VerifierNotes& notes_;
  llvm::SmallVector<mlir::Location> roots_;
};

}  // namespace

ConversionOptions ConvertPass::collectOptions() const {
  ConversionOptions options{
      .patterns = {patterns_.begin(), patterns_.end()},
      .legal = {legal_.begin(), legal_.end()},
      .illegal = {illegal_.begin(), illegal_.end()},
      .recursivelyLegal = {recursivelyLegal_.begin(), recursivelyLegal_.end()},
      .mode = mode_,
      .unknown = unknown_};
  // A list is cut at its commas, even at those within a rule.
  if (!types_.empty()) options.types = {llvm::join(types_.begin(), types_.end(), ",")};
  return options;
}

mlir::LogicalResult ConvertPass::initializeOptions(llvm::StringRef text, Fail fail) {
  if (PatternPass::initializeOptions(text, fail).failed()) return mlir::failure();
  if (mlir::ConversionConfig config; !mlir_versions::setFolding(config, folding_)) {
    return fail("this version of MLIR always folds before it tries the patterns\n");
  }
  ir::Context context;
  const Status usage = checkUsage(collectOptions(), context);
  return usage.ok() ? mlir::success() : fail("pdlvm-convert: " + usage.error().message + "\n");
}

void ConvertPass::getDependentDialects(mlir::DialectRegistry& registry) const {
  PatternPass::getDependentDialects(registry);
  if (types_.empty()) return;
  registry.insert<mlir::cf::ControlFlowDialect, mlir::func::FuncDialect, mlir::scf::SCFDialect>();
  // A type's dialect is loaded when the type is parsed, which must be before the pipeline runs.
  registry.addExtension(
      mlir::TypeID::getFromOpaquePointer(this),
      std::make_unique<DialectLoader>([options = collectOptions()](mlir::MLIRContext& context) {
        mlir::TypeConverter unused;
        static_cast<void>(addTypeRules(options, context, unused));
      }));
}

mlir::LogicalResult ConvertPass::initialize(mlir::MLIRContext* context) {
  const ConversionOptions options = collectOptions();
  auto conversion = std::make_shared<Conversion>(*context);
  if (const Status status = addTypeRules(options, *context, conversion->converter); !status.ok()) {
    report(*context, status.error());
    return mlir::failure();
  }
  mlir::RewritePatternSet set(context);
  addLegalityRules(options, conversion->converter, set, conversion->target);
  conversion_ = std::move(conversion);
  return link(std::move(set), &conversion_->converter);
}

Status ConvertPass::checkNames() {
  // That takes long beside the conversion of one function.
  if (conversion_->hasCheckedNames.exchange(true) && getOperation()->getParentOp() != nullptr)
    return {};
  ConversionNames names;
  for (const LinkedProgram::Part& part : driver().getIndex().getProgram().parts())
    names.addPatterns(part.program);
  llvm::DenseSet<mlir::OperationName> ops;
  getOperation()->walk([&](mlir::Operation* op) { ops.insert(op->getName()); });
  for (const mlir::OperationName op : ops) names.addOperation(op.getStringRef());
  for (const mlir::OperationName op : getContext().getRegisteredOperations())
    names.addOperation(op.getStringRef());
  for (const llvm::StringRef dialect : getContext().getAvailableDialects())
    names.addOperation(dialect);
  ir::Context known;
  ir::registerStandardDialects(known);
  return names.check(collectOptions(), known);
}

mlir::LogicalResult ConvertPass::rewrite(MlirObserver* observer, MlirHistory& history) {
  if (const Status status = checkNames(); !status.ok()) {
    if (getOperation()->getParentOp() == nullptr) {
      report(getContext(), status.error());
      return mlir::failure();
    }
    // A name that one function lacks may be in another.
    report(getContext(), status.error(), mlir::DiagnosticSeverity::Warning);
  }
  HistoryKeeper keeper(history, notes());
  PairedListener paired(&keeper);
  const auto run = [&](mlir::RewriterBase::Listener* listener) { return convert(listener); };
  const mlir::LogicalResult converted =
      observer != nullptr ? observer->convert(run, &keeper) : run(&paired);
  return mlir::success(converted.succeeded() && !driver().getIndex().hasFailedStandIn());
}

mlir::LogicalResult ConvertPass::convert(mlir::RewriterBase::Listener* listener) {
  mlir::ConversionConfig config;
  config.listener = listener;
  mlir_versions::setFolding(config, folding_);
  if (mode_ == Mode::kAnalysis) return analyze(config);

  const MlirPatternIndex& patterns = driver().getIndex();
  const mlir::ConversionTarget& target = conversion_->target;
  const bool isFull = mode_ == Mode::kFull;
  const llvm::SmallVector<mlir::Operation*> roots =
      listRoots(getOperation(), [&](mlir::Operation* op) {
        return isFull || target.isIllegal(op) ||
               (!types_.empty() && isSignatureOp(op->getName().getStringRef()));
      });
  const UnknownBranches branches(getOperation());
  const mlir::LogicalResult converted =
      isFull ? mlir::applyFullConversion(roots, target, patterns.getSet(), config)
             : mlir::applyPartialConversion(roots, target, patterns.getSet(), config);
  if (converted.succeeded()) return branches.check();
  reportDeadEnds(getOperation(), patterns, target);
  return mlir::failure();
}

mlir::LogicalResult ConvertPass::analyze(mlir::ConversionConfig config) {
  llvm::DenseSet<mlir::Operation*> legalizable;
  config.legalizableOps = &legalizable;
  mlir::ConversionTarget target = conversion_->target;
  if (mlir::applyAnalysisConversion(getOperation(), target, driver().getIndex().getSet(), config)
          .failed()) {
    return mlir::failure();
  }
  std::string text;
  getOperation()->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
    if (target.isLegal(op)) return;
    text += describeAnalysis(positionOf(op->getLoc()), op->getName().getStringRef(),
                             legalizable.contains(op));
  });
  llvm::errs() << text;
  return mlir::success();
}

}  // namespace pdlvm::plugin
