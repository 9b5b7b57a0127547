#include "pdlvm/engine/mlir/attempts.h"

#include <mlir/IR/Verifier.h>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/mlir/diagnostics.h"

namespace pdlvm {

MlirAttempts::MlirAttempts(const MlirPatternIndex& patterns, UserListener* listener)
    : patterns_(patterns),
      listener_(listener),
      isWatched_(listener != nullptr &&
                 (listener->hasUser() || patterns.getContext()->hasActionHandler())),
      rewriter_(patterns.getContext()) {
  rewriter_.setListener(listener);
}

Result<bool> MlirAttempts::runWatched(PatternId id, mlir::Operation* op,
                                      FunctionRef<Result<bool>()> attempt) {
  const mlir::Pattern& pattern = patterns_.asPattern(id);
  listener_->notifyPatternBegin(pattern, op);
  // An action handler may skip the attempt.
  Result<bool> isApplied = false;
  patterns_.getContext()->executeAction<mlir::ApplyPatternAction>([&] { isApplied = attempt(); },
                                                                  {op}, pattern);
  PDLVM_TRY(finish(/*isSound=*/false));
  listener_->notifyPatternEnd(pattern, mlir::success(isApplied.ok() && *isApplied));
  return isApplied;
}

void MlirAttempts::noteFailure(std::string_view reason) {
  static_cast<void>(
      rewriter_.notifyMatchFailure(mlir::Location(rootLocation_), llvm::Twine(reason)));
}

Status MlirAttempts::finishChecked(bool isSound) {
  Status status = checked_->finish(isSound);
  if (history_ != nullptr && isSound && !checked_->isUndone()) {
    history_->rewrites.push_back(id_);
    for (const mlir::Location each : checked_->tracker().touchedLocations()) {
      history_->touched.emplace_back(each, id_);
    }
  }
  rewriting_.reset();
  checked_.reset();
  return status;
}

driver::Root MlirAttempts::root() const {
  return {rootName_->getStringRef(), positionOf(rootLocation_)};
}

/// A hook or a C++ pattern may erase the function around its root, or change another.
mlir::Operation* MlirAttempts::findScopeToVerify(mlir::Operation* op) const {
  mlir::Operation* isolated = op->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>();
  const bool isLocal = !patterns_.mayLeaveFunction() && verifiedRoot_->isAncestor(isolated);
  return isLocal ? isolated : verifiedRoot_;
}

Status MlirAttempts::verifyNow(PatternId id) const {
  const DiagnosticCapture capture(patterns_.getContext());
  if (mlir::verify(toVerify_).succeeded()) return {};
  return driver::blameForInvalidIr({positionOf(capture.location()), capture.text()}, patterns_,
                                   {&id, 1});
}

}  // namespace pdlvm
