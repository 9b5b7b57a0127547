#pragma once

#include <string_view>

#include "pdlvm/engine/driver/errors.h"
#include "pdlvm/engine/rewrite/journal.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// The attempts of patterns on pdlvm's own IR. `driver::HostAttempts` describes each member.
class IrAttempts {
 public:
  IrAttempts(const PatternSet& patterns, Rewriter::Listener* listener)
      : patterns_(patterns),
        journal_(listener),
        rewriter_(patterns.getContext(), &journal_),
        host_(rewriter_) {}

  IrHost& host() { return host_; }

  void begin(PatternId id, ir::Operation* op);
  Result<bool> runNative(PatternId id, ir::Operation* op);
  void noteFailure(std::string_view reason) { rewriter_.notifyMatchFailure(rootLocation_, reason); }
  bool undo() { return journal_.undoAttempt(rewriter_); }
  Status finish(bool isSound);
  void end(PatternId id, bool isApplied) { journal_.notifyPatternEnd(id, isApplied); }

  driver::Root root() const {
    return {rootName_.str(), rootLocation_.getPosition(patterns_.getContext())};
  }

  void verifyEachRewriteIn(ir::Operation* root) { verifiedRoot_ = root; }
  Status verify(PatternId id) const { return toVerify_ != nullptr ? verifyNow(id) : Status(); }

 private:
  Status verifyNow(PatternId id) const;

  const PatternSet& patterns_;
  Journal journal_;
  Rewriter rewriter_;
  IrHost host_;
  ir::OperationName rootName_;
  ir::Location rootLocation_;
  /// Both are null unless each rewrite is verified.
  ir::Operation* verifiedRoot_ = nullptr;
  ir::Operation* toVerify_ = nullptr;
};

}  // namespace pdlvm
