#pragma once

#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/run.h"

namespace pdlvm::driver {

/// Applies patterns until none matches.
///
/// Where patterns overlap, the result depends on the order in which operations are visited. So
/// what goes on the worklist, and when, is exactly as in upstream.
template <DriverHost D>
class GreedyDriver : public Run<D, GreedyDriver<D>> {
  using Base = Run<D, GreedyDriver>;

 public:
  using H = D::Host;
  using Operation = H::Operation;
  using Scope = D::Scope;
  using Config = GreedyConfig<typename D::Listener>;

  GreedyDriver(Operation root, const D::Patterns& patterns, const Config& config,
               auto... forCleanUp)
      : Base(root, patterns, config, config.attributeBudget),
        config_(config),
        cleanUp_(root, &this->events_, forCleanUp...) {
    budget_.setDefault([this] { return countInput(); });
  }

  /// Settles each of `scopes`, from the last to the first.
  Status run(std::vector<Scope> scopes) {
    waitingScopes_ = std::move(scopes);
    while (!waitingScopes_.empty() && !budget_.hasStopped()) {
      scope_ = waitingScopes_.back();
      waitingScopes_.pop_back();
      PDLVM_TRY(settleScope());
    }
    return {};
  }

  bool hasEverChanged() const { return hasEverChanged_; }
  /// False if the iterations have run out.
  bool hasSettled() const { return hasSettled_; }

  void noteInserted(Operation op, bool isNew) {
    Base::noteInserted(op, isNew);
    budget_.spendOperands(H::numOperands(op) + H::numResults(op) + D::numRegions(op));
    add(op);
  }

  void noteModified(Operation op) {
    Base::noteModified(op);
    budget_.spendOperands(1);
    add(op);
  }

  void noteErased(Operation op) {
    // Asking again for each repeat of a value would take quadratic time in a long list.
    const bool isLong = H::numOperands(op) > kFewOperands;
    for (uint32_t i = 0; i < H::numOperands(op); ++i) {
      const typename H::Value operand = H::operand(op, i);
      const Operation definer = vm::Queries<H>::definingOp(operand);
      if (!definer || (isLong && !seenOperands_.insert(vm::toWord(operand)).second)) continue;
      if (isNearlyUnused(operand, op)) add(definer);
    }
    if (isLong) seenOperands_ = decltype(seenOperands_)();
    Base::noteErased(op);
    cleanUp_.forget(op);
  }

 private:
  using Base::budget_;
  using Base::worklist_;

  static constexpr uint32_t kFewOperands = 32;

  uint64_t countInput() const {
    uint64_t count = numOpsSeen_;
    for (const Scope scope : waitingScopes_) {
      D::walk(scope, [](Operation) { return true; }, [&](Operation) { ++count; });
    }
    return count;
  }

  Status settleScope() {
    uint64_t totalBefore = 0;
    for (uint64_t iteration = 0; iteration < config_.maxIterations; ++iteration) {
      totalBefore = budget_.total();
      fillWorklist(iteration == 0);
      if (iteration == 0) numOpsSeen_ += worklist_.height();
      Result<bool> hasErased = cleanUp_.eraseUnreachableBlocks();
      PDLVM_TRY(hasErased);
      hasChanged_ = *hasErased;
      PDLVM_TRY(drainWorklist());
      if (!budget_.hasStopped()) hasChanged_ |= cleanUp_.simplifyRegions(hasChanged_);
      worklist_.clear();
      hasEverChanged_ |= hasChanged_;
      if (!hasChanged_ || budget_.hasStopped()) return {};
    }
    hasSettled_ = false;
    if (config_.onMaxIterations == OnLimit::kStop) return {};
    return budget_.blameForIterations(config_.maxIterations, totalBefore);
  }

  void fillWorklist(bool isFirstIteration) {
    cleanUp_.beginWalk(scope_, isFirstIteration);
    if (config_.cseConstants.value_or(config_.fold)) {
      queueAllAndPoolConstants();
    } else {
      queueAll();
    }
    cleanUp_.endWalk();
    if (config_.topDown) worklist_.reverse();
  }

  void queueAll() {
    bool hasDescended = false;
    const auto enter = [&](Operation op) {
      cleanUp_.visit(op);
      if (config_.topDown) worklist_.push(op);
      if (D::numRegions(op) != 0) hasDescended = true;
      return true;
    };
    // Bottom up, an operation goes on directly after the first one inside it.
    const auto leave = [&](Operation op) {
      worklist_.push(op);
      if (std::exchange(hasDescended, false)) add(op);
    };
    D::walk(scope_, enter, leave);
  }

  /// Merging a constant queues its users at once, so the pool cannot have a walk of its own.
  void queueAllAndPoolConstants() {
    const auto enter = [&](Operation op) {
      cleanUp_.visit(op);
      if (config_.topDown && D::numRegions(op) != 0) worklist_.push(op);
      return true;
    };
    // Only on the way out may the walk's operation be moved or erased.
    const auto leave = [&](Operation op) {
      if (!cleanUp_.admitConstant(op)) return;
      if (config_.topDown) {
        worklist_.push(op);
      } else {
        add(op);
      }
    };
    D::walk(scope_, enter, leave);
  }

  Status drainWorklist() {
    while (const Operation op = worklist_.pop()) {
      if (cleanUp_.isDead(op)) {
        hasChanged_ = true;
        PDLVM_TRY(cleanUp_.erase(op));
        continue;
      }
      if (config_.fold) {
        Result<bool> isFolded = cleanUp_.fold(op);
        PDLVM_TRY(isFolded);
        hasChanged_ |= *isFolded;
        if (*isFolded) continue;
      }
      const size_t height = worklist_.height();
      Result<bool> isApplied = this->offer(op);
      PDLVM_TRY(isApplied);
      if (*isApplied) {
        hasChanged_ = true;
        if (budget_.hasStopped()) break;
      } else if constexpr (D::Attempts::kAnnouncesUndone) {
        // An attempt that was undone must queue nothing, or it could be repeated for ever.
        worklist_.truncate(height);
      }
    }
    return {};
  }

  /// Queues `op` and then each operation around it, if it is inside the scope.
  void add(Operation op) {
    const size_t height = worklist_.height();
    for (; op; op = D::parentOp(op)) {
      worklist_.push(op);
      if (D::parentScope(op) == scope_) return;
    }
    worklist_.truncate(height);
  }

  /// Whether `value` will have at most one user once `leaving` is gone. Its definition may then
  /// be dead, or match a pattern that wants a single use.
  static bool isNearlyUnused(H::Value value, Operation leaving) {
    Operation other{};
    return !D::anyUser(value, [&](Operation user) {
      return user != leaving && user != other && std::exchange(other, user);
    });
  }

  const Config& config_;
  D::CleanUp cleanUp_;
  Scope scope_{};
  std::vector<Scope> waitingScopes_;
  std::unordered_set<vm::Word> seenOperands_;
  uint64_t numOpsSeen_ = 0;
  /// In this iteration.
  bool hasChanged_ = false;
  bool hasEverChanged_ = false;
  bool hasSettled_ = true;
};

}  // namespace pdlvm::driver
