#include "pdlvm/engine/mlir/attempts.h"

#include <mlir/IR/Verifier.h>

#include <algorithm>

#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/mlir/diagnostics.h"
#include "pdlvm/engine/mlir/driver_patterns.h"

namespace pdlvm {

MlirAttempts::MlirAttempts(const MlirPatternIndex& patterns, UserListener* listener)
    : patterns_(patterns),
      listener_(listener),
      isWatched_(listener != nullptr &&
                 (listener->hasUser() || patterns.getContext()->hasActionHandler())),
      rewriter_(patterns.getContext()) {
  rewriter_.setListener(listener);
}

MlirAttempts::Description::Description(const MlirPatternIndex& patterns, PatternId id,
                                       mlir::OperationName root)
    : Pattern(root.getStringRef(),
              static_cast<unsigned>(driver_patterns::levelOf(*patterns.vm().patterns()[id])),
              patterns.getContext()),
      name(patterns.getName(id).empty() ? patterns.label(id) : patterns.getName(id)) {
  setDebugName(name);
}

Result<bool> MlirAttempts::runWatched(PatternId id, mlir::Operation* op,
                                      FunctionRef<Result<bool>()> attempt) {
  const mlir::Pattern* pattern = patterns_.findNative(id);
  if (pattern == nullptr) {
    pattern = &descriptions_.try_emplace(id, patterns_, id, op->getName()).first->second;
  }
  listener_->notifyPatternBegin(*pattern, op);
  // An action handler may skip the attempt.
  Result<bool> isApplied = false;
  patterns_.getContext()->executeAction<mlir::ApplyPatternAction>([&] { isApplied = attempt(); },
                                                                  {op}, *pattern);
  PDLVM_TRY(finish(/*isSound=*/true));
  listener_->notifyPatternEnd(*pattern, mlir::success(isApplied.ok() && *isApplied));
  return isApplied;
}

void MlirAttempts::noteFailure(std::string_view reason) {
  static_cast<void>(
      rewriter_.notifyMatchFailure(mlir::Location(rootLocation_), llvm::Twine(reason)));
}

Status MlirAttempts::finishChecked(bool isSound) {
  Status status = checked_->finish(isSound);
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
  const bool isLocal = !patterns_.runsUserCode() && verifiedRoot_->isAncestor(isolated);
  return isLocal ? isolated : verifiedRoot_;
}

Status MlirAttempts::verifyNow(PatternId id) const {
  const DiagnosticCapture capture(patterns_.getContext());
  if (mlir::verify(toVerify_).succeeded()) return {};
  return driver::blameForInvalidIr({positionOf(capture.location()), capture.text()}, patterns_,
                                   {&id, 1});
}

}  // namespace pdlvm
