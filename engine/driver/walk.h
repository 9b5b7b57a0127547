#pragma once

#include "pdlvm/engine/driver/run.h"

namespace pdlvm::driver {

/// Offers each operation once. It lists them first, so that a pattern may erase any of them.
template <DriverHost D>
class WalkDriver : public Run<D, WalkDriver<D>> {
 public:
  using Operation = D::Host::Operation;

  WalkDriver(Operation root, const D::Patterns& patterns,
             const WalkConfig<typename D::Listener>& config)
      : Run<D, WalkDriver>(root, patterns, config, nullptr) {}

  Status run(D::Scope scope) {
    D::walkReachable(scope, [&](Operation op) { this->worklist_.push(op); });
    this->worklist_.reverse();
    while (!this->budget_.hasStopped()) {
      const Operation op = this->worklist_.pop();
      if (!op) break;
      PDLVM_TRY(this->offer(op));
    }
    return {};
  }
};

}  // namespace pdlvm::driver
