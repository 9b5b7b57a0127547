#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/vm/attribute_budget.h"
#include "pdlvm/engine/vm/user_index.h"

namespace pdlvm {

/// What the patterns on this thread share while it lives. Whoever makes one listens to the driver,
/// and keeps `users` current.
class DriverRun {
 public:
  explicit DriverRun(std::optional<uint64_t> maxRewrites)
      : attributes(vm::AttributeBudget::forRewrites(maxRewrites)),
        outer_(std::exchange(innermost, this)) {}
  DriverRun(const DriverRun&) = delete;
  DriverRun& operator=(const DriverRun&) = delete;
  ~DriverRun() { innermost = outer_; }

  /// May be null.
  static DriverRun* current() { return innermost; }

  vm::UserIndex<MlirHost> users;
  vm::AttributeBudget attributes;

 private:
  static inline thread_local DriverRun* innermost = nullptr;

  DriverRun* outer_;
};

}  // namespace pdlvm
