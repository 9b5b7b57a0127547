#include "pdlvm/analysis/mlir/explain.h"

#include <utility>
#include <vector>

#include "pdlvm/analysis/explain/host_inspector.h"
#include "pdlvm/analysis/explain/report.h"
#include "pdlvm/analysis/mlir/line_printer.h"
#include "pdlvm/engine/hosts/mlir/reachability.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/driver_host.h"

namespace pdlvm {
namespace {

using explain::DeadReason;
using explain::ValueOrigin;
using vm::Word;

/// The operations that the greedy driver would erase as the IR stands.
class DeadCode {
 public:
  explicit DeadCode(mlir::Operation* root) {
    if (mlir_versions::kAvoidsUnreachableBlocks)
      root->walk([&](mlir::Region* region) { markUnreachable(*region); });
    // In the driver's order, so that users mostly come before definitions.
    std::vector<mlir::Operation*> all;
    root->walk([&](mlir::Operation* op) { all.push_back(op); });
    all.pop_back();
    for (mlir::Operation* op : llvm::reverse(all)) {
      const auto isDead = [&](mlir::Operation* user) { return dead_.contains(user); };
      if (!isDead(op) && llvm::all_of(op->getUsers(), isDead) && mlir::wouldOpBeTriviallyDead(op)) {
        mark(op, op->use_empty() ? DeadReason::kUnused : DeadReason::kUsedByDead,
             DeadReason::kInsideDead);
      }
    }
  }

  std::optional<DeadReason> find(mlir::Operation* op) const {
    const auto found = dead_.find(op);
    return found != dead_.end() ? std::optional(found->second) : std::nullopt;
  }

 private:
  void mark(mlir::Operation* op, DeadReason reason, DeadReason ofInner) {
    op->walk(
        [&](mlir::Operation* each) { dead_.try_emplace(each, each == op ? reason : ofInner); });
  }

  void markUnreachable(mlir::Region& region) {
    for (mlir::Block* block : findUnreachableBlocks(region)) {
      for (mlir::Operation& op : *block)
        mark(&op, DeadReason::kUnreachable, DeadReason::kUnreachable);
    }
  }

  llvm::DenseMap<mlir::Operation*, DeadReason> dead_;
};

class MlirInspector final : public explain::HostInspector<MlirDriverHost> {
 public:
  MlirInspector(const MlirPatternIndex& patterns, mlir::Operation* root)
      : HostInspector(*patterns.getContext(), patterns), names_(root) {}

  ValueOrigin origin(Word value) const override {
    using enum ValueOrigin::Kind;
    if (const auto result = llvm::dyn_cast<mlir::OpResult>(asValue(value))) {
      return {kResult, vm::toWord(result.getOwner()), result.getResultNumber()};
    }
    const auto argument = llvm::cast<mlir::BlockArgument>(asValue(value));
    mlir::Block& block = *argument.getOwner();
    return {block.isEntryBlock() ? kEntryArgument : kOtherArgument, vm::toWord(block.getParentOp()),
            argument.getArgNumber()};
  }
  std::string printAttribute(Word attribute) const override {
    return print(asAttribute(attribute));
  }
  std::string printType(Word type) const override { return print(vm::fromWord<mlir::Type>(type)); }
  std::string valueName(Word value) const override { return names_.findName(asValue(value)); }
  /// A running MLIR does not tell which integers are enums.
  std::optional<std::string> enumCase(Word /*op*/, std::string_view /*name*/,
                                      Word /*value*/) const override {
    return std::nullopt;
  }

  void walk(Word root, FunctionRef<void(Word, std::optional<DeadReason>)> visit) const override {
    const DeadCode dead(asOp(root));
    MlirDriverHost::forEachNested(
        asOp(root), [&](mlir::Operation* op) { visit(vm::toWord(op), dead.find(op)); });
  }

 private:
  static std::string print(auto handle) {
    std::string text;
    llvm::raw_string_ostream(text) << handle;
    return text;
  }

  trace::MlirLinePrinter names_;
};

}  // namespace

Result<std::string> explainPatterns(const MlirDriver& driver, mlir::Operation* root,
                                    const MlirExplainOptions& options) {
  MlirInspector inspector(driver.getIndex(), root);
  explain::Explainer explainer(inspector);
  for (const LinkedProgram::Part& part : driver.getIndex().getProgram().parts()) {
    PDLVM_TRY(explainer.load(part.program, part.hooks.table()));
  }
  SourceFiles noSources;
  explain::Report text(explainer, noSources, {options.pattern, options.line, options.showsAll});
  if (options.emitsRemarks) {
    text.divertRemarks([&](const Diagnostic& remark) {
      report(*root->getContext(), remark, mlir::DiagnosticSeverity::Remark);
    });
  }
  const std::string file = positionOf(root->getLoc()).file;
  PDLVM_TRY(text.choosePatterns());
  PDLVM_TRY(text.add(vm::toWord(root), file));
  // The line may be in another part of the IR.
  if (root->getParentOp() == nullptr) PDLVM_TRY(text.checkLine(file));
  return std::move(text).finish();
}

}  // namespace pdlvm
