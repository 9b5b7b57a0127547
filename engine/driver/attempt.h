#pragma once

#include <concepts>
#include <span>
#include <string_view>
#include <utility>

#include "pdlvm/engine/driver/errors.h"
#include "pdlvm/engine/vm/vm.h"

/// Trying the patterns that match one operation. pdlvm's drivers do that, and so do the patterns
/// that stand for a program under MLIR's.

namespace pdlvm::driver {

/// The matches of one operation, best first. The best nearly always works, so the others are found
/// only once it has not.
template <vm::Host H>
class Matches {
 public:
  /// `best` is what `vm.findBest` has just given.
  Matches(const vm::Vm<H>& vm, const vm::Match<H>* best, H& host, vm::Frame<H>& frame)
      : vm_(vm), host_(host), frame_(frame), rest_(best, best != nullptr ? 1 : 0) {}

  /// Null after the last, and after an error, which the frame then has.
  const vm::Match<H>* front() const { return rest_.empty() ? nullptr : rest_.data(); }

  /// The IR is as it was when the best was found.
  void pop() {
    if (!std::exchange(hasAll_, true)) rest_ = vm_.findAll(front()->root, host_, frame_);
    if (!rest_.empty()) rest_ = rest_.subspan(1);
  }

 private:
  const vm::Vm<H>& vm_;
  H& host_;
  vm::Frame<H>& frame_;
  std::span<const vm::Match<H>> rest_;
  bool hasAll_ = false;
};

/// The changes that one attempt of a pattern makes.
template <class T>
concept Transaction = requires(T transaction, bool isSound) {
  /// Erases what the attempt has created. False if it has also changed IR that was there before.
  { transaction.undo() } -> std::same_as<bool>;
  /// Frees what was erased, and gives the first misuse of the rewriter. `isSound` is false after
  /// any other error.
  { transaction.finish(isSound) } -> std::same_as<Status>;
};

/// Ends the attempt of a C++ pattern, and says whether that was applied. One that was not leaves no
/// trace. An error's message continues the words "pattern X".
Result<bool> conclude(Transaction auto& transaction, Result<bool> isApplied,
                      std::string_view failedHook = {}) {
  if (isApplied.ok() && !*isApplied && !transaction.undo()) {
    isApplied = describeLateFailure(failedHook);
  }
  PDLVM_TRY(transaction.finish(isApplied.ok()));
  return isApplied;
}

/// The same for a pattern in bytecode.
Result<bool> conclude(Transaction auto& transaction, Result<vm::RewriteOutcome> outcome) {
  if (!outcome.ok()) return conclude(transaction, Result<bool>(std::move(outcome.error())));
  const vm::LinkedHook* failed = outcome->failedHook;
  return conclude(transaction, Result<bool>(failed == nullptr),
                  failed != nullptr ? std::string_view(failed->name) : std::string_view());
}

}  // namespace pdlvm::driver
