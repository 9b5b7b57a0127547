#pragma once

#include <string_view>

#include "pdlvm/engine/driver/errors.h"
#include "pdlvm/engine/rewrite/journal.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// The attempts of patterns on pdlvm's own IR. `driver::HostAttempts` describes each member.
class IrAttempts {
 public:
  using Listener = Rewriter::Listener;

  IrAttempts(const PatternSet& patterns, Rewriter::Listener* listener)
      : patterns_(patterns),
        journal_(listener),
        rewriter_(patterns.getContext(), &journal_),
        host_(rewriter_) {}

  static constexpr bool kAnnouncesUndone = true;

  IrHost& host() { return host_; }

  template <class Attempt>
  Result<bool> run(PatternId id, ir::Operation* op, Attempt attempt) {
    begin(id, op);
    Result<bool> isApplied = attempt();
    journal_.notifyPatternEnd(id, isApplied.ok() && *isApplied);
    return isApplied;
  }
  Result<bool> runNative(PatternId id, ir::Operation* op);
  void noteFailure(std::string_view reason) { rewriter_.notifyMatchFailure(rootLocation_, reason); }
  bool undo() { return journal_.undoAttempt(rewriter_); }
  Status finish(bool isSound);

  driver::Root root() const {
    return {rootName_.str(), rootLocation_.getPosition(patterns_.getContext())};
  }

  void verifyEachRewriteIn(ir::Operation* root) { verifiedRoot_ = root; }
  Status verify(PatternId id) const { return toVerify_ != nullptr ? verifyNow(id) : Status(); }

 private:
  void begin(PatternId id, ir::Operation* op);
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
