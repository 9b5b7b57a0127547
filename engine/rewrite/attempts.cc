#include "pdlvm/engine/rewrite/attempts.h"

#include <optional>
#include <utility>

#include "pdlvm/engine/rewrite/verify_each.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm {

void IrAttempts::begin(PatternId id, ir::Operation* op) {
  rootName_ = op->getName();
  rootLocation_ = op->getLoc();
  if (verifiedRoot_ != nullptr) toVerify_ = findIsolatedParent(*op, *verifiedRoot_);
  journal_.notifyPatternBegin(id, op);
  journal_.beginAttempt(id);
}

Result<bool> IrAttempts::runNative(PatternId id, ir::Operation* op) {
  rewriter_.setInsertionPoint(op);
  return patterns_.runNative(id, op, rewriter_);
}

Status IrAttempts::finish(bool /*isSound*/) {
  for (const ir::Operation* op : journal_.created()) rewriter_.checkOperands(op);
  if (verifiedRoot_ != nullptr) toVerify_ = findAffected(journal_, *toVerify_, *verifiedRoot_);
  rewriter_.releaseErased();
  return rewriter_.takeError();
}

Status IrAttempts::verifyNow(PatternId id) const {
  std::optional<ir::VerifyError> broken = ir::verify(*toVerify_);
  if (!broken) return {};
  return driver::blameForInvalidIr(std::move(broken->diagnostic), patterns_, {&id, 1});
}

}  // namespace pdlvm
