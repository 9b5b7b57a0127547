#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/host.h"
#include "pdlvm/engine/vm/symbol_index.h"

namespace pdlvm::driver {

/// Applies the best pattern that works to one operation at a time. It holds the working memory
/// for that, so each thread needs its own.
template <DriverHost D>
class Applicator {
 public:
  using H = D::Host;
  using Operation = H::Operation;

  explicit Applicator(const D::Patterns& patterns, D::Attempts::Listener* listener = nullptr)
      : patterns_(patterns), attempts_(patterns, listener) {}

  /// For a driver, which keeps `users` and `symbols` current.
  void joinRun(vm::UserIndex<H>& users, vm::SymbolIndex& symbols, vm::AttributeBudget& attributes) {
    frame_.hooks.symbols = &symbols;
    frame_.users = &users;
    frame_.hooks.budget = &attributes;
  }

  D::Attempts& attempts() { return attempts_; }

  /// Makes it an error of the pattern if a rewrite leaves the IR in `root` invalid.
  void verifyEachRewriteIn(Operation root) { attempts_.verifyEachRewriteIn(root); }

  /// The best bytecode pattern that matches `op`. Changes nothing.
  [[gnu::always_inline]] std::optional<PatternId> findBest(Operation op) {
    const Match* best = patterns_.vm().findBest(op, attempts_.host(), frame_);
    return best != nullptr ? std::optional(best->index) : std::nullopt;
  }

  /// Every bytecode pattern that matches `op`, in the order in which they would be tried.
  std::vector<PatternId> findAll(Operation op) {
    std::vector<PatternId> ids;
    for (const Match& match : patterns_.vm().findAll(op, attempts_.host(), frame_)) {
      ids.push_back(match.index);
    }
    return ids;
  }

  /// Whether one of those two has given nothing because of an error, which `takeError` then has.
  bool hasFailed() const { return frame_.error.has_value(); }
  Diagnostic takeError(Operation op) {
    return blameMatcher(patterns_, frame_.error, D::describe(op));
  }

  /// Tries the candidates, best first, and gives the one that was applied, if any. When one
  /// fails, the operations that it created are erased and the next is tried.
  [[gnu::always_inline]] Result<std::optional<PatternId>> matchAndRewrite(Operation op) {
    const Match* best = patterns_.vm().findBest(op, attempts_.host(), frame_);
    if (best == nullptr && !patterns_.hasNative() && !hasFailed())
      return std::optional<PatternId>();
    return tryCandidates(op, best);
  }

 private:
  using Match = vm::Match<H>;

  [[gnu::noinline]] Result<std::optional<PatternId>> tryCandidates(Operation op,
                                                                   const Match* best) {
    std::span<const PatternId> native = patterns_.nativeFor(H::name(op));
    Matches<H> matches(patterns_.vm(), best, attempts_.host(), frame_);
    while (!hasFailed() && (!native.empty() || matches.front() != nullptr)) {
      const Match* match = matches.front();
      if (match != nullptr && !native.empty() &&
          patterns_.priorityOfNative(native.front()) < match->pattern->priority()) {
        match = nullptr;
      }
      const PatternId id = match != nullptr ? match->index : native.front();
      Result<bool> isApplied = attempts_.run(id, op, [&] { return attempt(id, op, match); });
      PDLVM_TRY(isApplied);
      if (*isApplied) return std::optional(id);
      if (match != nullptr) {
        matches.pop();
      } else {
        native = native.subspan(1);
      }
    }
    if (hasFailed()) return takeError(op);
    return std::optional<PatternId>();
  }

  /// `match` is null for a C++ pattern.
  Result<bool> attempt(PatternId id, Operation op, const Match* match) {
    const Result<bool> isApplied = match != nullptr
                                       ? conclude(attempts_, rewrite(*match))
                                       : conclude(attempts_, attempts_.runNative(id, op));
    if (!isApplied.ok()) {
      return blamePattern(patterns_, id, isApplied.error().message, attempts_.root());
    }
    if (*isApplied) PDLVM_TRY(attempts_.verify(id));
    return *isApplied;
  }

  Result<vm::RewriteOutcome> rewrite(const Match& match) {
    Result<vm::RewriteOutcome> outcome = patterns_.vm().rewrite(match, attempts_.host(), frame_);
    if (outcome.ok() && outcome->failedHook != nullptr) {
      attempts_.noteFailure(outcome->failedHook->failure);
      // A host may undo the rewrite without telling the driver.
      if (frame_.hooks.symbols != nullptr) frame_.hooks.symbols->clear();
    }
    return outcome;
  }

  const D::Patterns& patterns_;
  D::Attempts attempts_;
  vm::Frame<H> frame_;
};

}  // namespace pdlvm::driver
