#include "tools/plugin/convert_pass.h"

#include <llvm/ADT/StringExtras.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/SCF/IR/SCF.h>

#include <utility>

#include "pdlvm/engine/conversion/setup/conversion_names.h"
#include "pdlvm/engine/mlir/pattern_index.h"
#include "pdlvm/ir/dialects/standard.h"
#include "tools/plugin/conversion_rules.h"
#include "pdlvm/engine/mlir/paired_listener.h"

namespace pdlvm::plugin {
namespace {

/// A conversion announces what was created only at its end, so this notes the roots instead. What
/// a pattern creates has the location of its root within its own.
class HistoryKeeper final : public mlir::RewriterBase::Listener {
 public:
  explicit HistoryKeeper(MlirHistory& history) : history_(history) {}

  void notifyPatternBegin(const mlir::Pattern& /*pattern*/, mlir::Operation* op) override {
    roots_.push_back(op->getLoc());
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    const mlir::Location root = roots_.pop_back_val();
    const StandIn* standIn = StandIn::of(pattern);
    if (standIn == nullptr || status.failed()) return;
    history_.rewrites.push_back(standIn->id());
    history_.touched.emplace_back(root, standIn->id());
  }

 private:
  MlirHistory& history_;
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
  // A name that one function lacks may be in another.
  if (getOperation()->getParentOp() == nullptr) {
    if (const Status status = checkNames(); !status.ok()) {
      report(getContext(), status.error());
      return mlir::failure();
    }
  }
  HistoryKeeper keeper(history);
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
  const mlir::FrozenRewritePatternSet& set = driver().getIndex().getSet();
  switch (mode_) {
    case Mode::kPartial:
      return mlir::applyPartialConversion(getOperation(), conversion_->target, set, config);
    case Mode::kFull:
      return mlir::applyFullConversion(getOperation(), conversion_->target, set, config);
    case Mode::kAnalysis:
      break;
  }
  return analyze(config);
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
