#pragma once

#include <optional>
#include <vector>

#include "pdlvm/engine/rewrite/journal.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// Applies the best pattern that works to one operation at a time. It holds the working memory
/// for that, so each thread needs its own.
class PatternApplicator {
 public:
  explicit PatternApplicator(const PatternSet& patterns, Rewriter::Listener* listener = nullptr)
      : patterns_(patterns),
        journal_(listener),
        rewriter_(patterns.getContext(), &journal_),
        host_(rewriter_) {}

  /// For a driver, which keeps `users` current.
  void joinRun(vm::UserIndex<IrHost>& users, vm::AttributeBudget& attributes) {
    frame_.users = &users;
    frame_.hooks.budget = &attributes;
  }

  /// Makes it an error of the pattern if a rewrite leaves the IR in `root` invalid.
  void verifyEachRewriteIn(ir::Operation& root) { verifiedRoot_ = &root; }

  /// The best bytecode pattern that matches `op`. Changes nothing.
  [[gnu::always_inline]] std::optional<PatternId> findBest(ir::Operation* op) {
    const Match* best = patterns_.vm_.findBest(op, host_, frame_);
    return best != nullptr ? std::optional(best->index) : std::nullopt;
  }

  /// Every bytecode pattern that matches `op`, in the order in which they would be tried.
  std::vector<PatternId> findAll(ir::Operation* op);

  /// Whether one of those two has given nothing because of an error, which `takeError` then has.
  bool hasFailed() const { return frame_.error.has_value(); }
  Diagnostic takeError(const ir::Operation& op);

  /// Tries the candidates, best first, and gives the one that was applied, if any. When one
  /// fails, the operations that it created are erased and the next is tried.
  [[gnu::always_inline]] Result<std::optional<PatternId>> matchAndRewrite(ir::Operation* op) {
    const Match* best = patterns_.vm_.findBest(op, host_, frame_);
    if (best == nullptr && patterns_.native_.empty() && !hasFailed()) {
      return std::optional<PatternId>();
    }
    return tryCandidates(op, best);
  }

 private:
  using Match = vm::Match<IrHost>;

  Result<std::optional<PatternId>> tryCandidates(ir::Operation* op, const Match* best);
  /// These return whether the pattern was applied.
  Result<bool> tryBytecode(const Match& match);
  Result<bool> tryNative(ir::Operation* op, PatternId id);
  Status undo(std::string_view failedHook);
  /// Frees what the attempt erased, and puts the pattern's name to any error.
  Result<bool> endAttempt(PatternId pattern, const ir::Operation& root, bool applied,
                          Status status);

  const PatternSet& patterns_;
  Journal journal_;
  Rewriter rewriter_;
  IrHost host_;
  vm::Frame<IrHost> frame_;
  /// Null unless each rewrite is verified.
  ir::Operation* verifiedRoot_ = nullptr;
  ir::Operation* verifiedScope_ = nullptr;
};

}  // namespace pdlvm
