#pragma once

#include <functional>
#include <optional>

#include "pdlvm/engine/driver/applicator.h"
#include "pdlvm/engine/driver/budget.h"
#include "pdlvm/engine/driver/worklist.h"

namespace pdlvm::driver {

/// What the drivers share. `Driver` derives from this, and may refine the three `note` functions.
template <DriverHost D, class Driver>
class Run {
 public:
  using H = D::Host;
  using Operation = H::Operation;

  D::Attempts& attempts() { return applicator_.attempts(); }

  /// `isNew` is false for an operation that has been moved.
  void noteInserted(Operation op, bool isNew) {
    updateSymbol(op);
    if (users_.empty() || !isNew) return;
    users_.update(op);
    D::forEachNested(op, [&](Operation each) { users_.update(each); });
  }
  void noteModified(Operation op) {
    updateSymbol(op);
    users_.update(op);
  }
  void noteErased(Operation op) {
    if (!symbols_.empty()) symbols_.remove(vm::toWord(op));
    users_.remove(op);
    worklist_.remove(op);
  }

 protected:
  /// `attributes` may be null.
  Run(Operation root, const D::Patterns& patterns, const auto& config,
      vm::AttributeBudget* attributes)
      : events_(static_cast<Driver&>(*this), config.listener),
        applicator_(patterns, &events_),
        budget_(patterns, config.maxRewrites, config.onLimit),
        attributes_(vm::AttributeBudget::forRewrites(config.maxRewrites)),
        isInterrupted_(D::findInterruptCheck(root)) {
    applicator_.joinRun(users_, symbols_, attributes != nullptr ? *attributes : attributes_);
    if (config.verifyEach) applicator_.verifyEachRewriteIn(root);
  }

  /// Says whether a pattern was applied.
  [[gnu::always_inline]] Result<bool> offer(Operation op) {
    if (isInterrupted_ != nullptr && (*isInterrupted_)()) [[unlikely]]
      return interrupted();
    Result<std::optional<PatternId>> applied = applicator_.matchAndRewrite(op);
    PDLVM_TRY(applied);
    if (!applied->has_value()) return false;
    PDLVM_TRY(budget_.spendRewrite(**applied));
    return true;
  }

  D::template Events<Driver> events_;
  Worklist<Operation, typename D::Slots> worklist_;
  Applicator<D> applicator_;
  Budget budget_;

 private:
  void updateSymbol(Operation op) {
    if (!symbols_.empty()) symbols_.update(vm::toWord(op), vm::toWord(D::parentOp(op)));
  }

  vm::UserIndex<H> users_;
  vm::SymbolIndex symbols_;
  vm::AttributeBudget attributes_;
  const std::function<bool()>* isInterrupted_;
};

}  // namespace pdlvm::driver
