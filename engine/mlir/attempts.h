#pragma once

#include <mlir/Rewrite/PatternApplicator.h>

#include <optional>
#include <string_view>

#include "pdlvm/engine/driver/errors.h"
#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/operand_check.h"
#include "pdlvm/engine/mlir/history.h"
#include "pdlvm/engine/mlir/pattern_index.h"
#include "pdlvm/engine/mlir/user_listener.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm {

/// The attempts of patterns on MLIR's operations. `driver::HostAttempts` describes each member.
///
/// As under MLIR's drivers, a C++ pattern gets the plain rewriter, and nothing undoes its changes.
class MlirAttempts {
 public:
  using Listener = UserListener;

  MlirAttempts(const MlirPatternIndex& patterns, UserListener* listener);

  static constexpr bool kAnnouncesUndone = false;

  MlirHost& host() { return rewriting_ ? *rewriting_ : matching_; }

  template <class Attempt>
  Result<bool> run(PatternId id, mlir::Operation* op, Attempt attempt) {
    begin(id, op);
    return isWatched_ ? runWatched(id, op, attempt) : attempt();
  }
  Result<bool> runNative(PatternId id, mlir::Operation* op) {
    rewriter_.setInsertionPoint(op);
    return patterns_.findNative(id)->matchAndRewrite(op, rewriter_).succeeded();
  }
  void noteFailure(std::string_view reason);
  bool undo() { return !checked_ || checked_->undo(); }
  Status finish(bool isSound) { return checked_ ? finishChecked(isSound) : Status(); }

  driver::Root root() const;

  void recordIn(MlirHistory* history) { history_ = history; }

  void verifyEachRewriteIn(mlir::Operation* root) { verifiedRoot_ = root; }
  Status verify(PatternId id) const { return verifiedRoot_ != nullptr ? verifyNow(id) : Status(); }

 private:
  void begin(PatternId id, mlir::Operation* op) {
    rootName_ = op->getName();
    rootLocation_ = op->getLoc();
    if (verifiedRoot_ != nullptr) toVerify_ = findScopeToVerify(op);
    id_ = id;
    if (patterns_.findNative(id) == nullptr) {
      rewriting_.emplace(checked_.emplace(rewriter_, op), operandCheck_);
    }
  }
  Result<bool> runWatched(PatternId id, mlir::Operation* op, FunctionRef<Result<bool>()> attempt);
  Status finishChecked(bool isSound);
  mlir::Operation* findScopeToVerify(mlir::Operation* op) const;
  Status verifyNow(PatternId id) const;

  const MlirPatternIndex& patterns_;
  UserListener* listener_;
  /// Whether anyone wants to hear of each attempt.
  bool isWatched_;
  mlir::PatternRewriter rewriter_;
  MlirHost matching_{rewriter_};
  /// These two exist during the attempt of a pattern in bytecode.
  std::optional<CheckedRewriter> checked_;
  std::optional<MlirHost> rewriting_;
  std::optional<mlir::OperationName> rootName_;
  mlir::LocationAttr rootLocation_;
  PatternId id_ = 0;
  OperandCheck operandCheck_;
  MlirHistory* history_ = nullptr;
  mlir::Operation* verifiedRoot_ = nullptr;
  mlir::Operation* toVerify_ = nullptr;
};

}  // namespace pdlvm
