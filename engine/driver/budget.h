#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "pdlvm/engine/driver/config.h"
#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/support/result.h"

namespace pdlvm::driver {

/// Bounds the rewrites of one run. It remembers when each pattern last fired, so that a run that
/// does not end can say why.
class Budget {
 public:
  /// With no `maxRewrites`, there is no bound unless `setDefault` is called.
  Budget(const PatternCatalog& patterns, std::optional<uint64_t> maxRewrites, OnLimit onLimit)
      : patterns_(patterns),
        limit_(maxRewrites.value_or(kUnlimited)),
        stopsAtLimit_(maxRewrites && onLimit == OnLimit::kStop) {}

  /// Sets the bound that grows with the input, unless the user has given one. `countInput` gives
  /// the number of operations, and is called only if the fixed part runs out.
  void setDefault(std::function<uint64_t()> countInput);

  /// One rewrite can set any number of operands, so the default bound counts those as well.
  void spendOperands(uint64_t count) { operands_ += count; }

  /// After each rewrite.
  Status spendRewrite(PatternId pattern) {
    lastFired_[pattern] = ++total_;
    return total_ <= limit_ && operands_ <= operandLimit_ ? Status() : growOrFail();
  }

  /// The number of rewrites so far.
  uint64_t total() const { return total_; }
  /// Whether the driver has made all the rewrites that it was to stop after.
  bool hasStopped() const { return stopsAtLimit_ && total_ == limit_; }

  /// For a greedy driver that has run out of iterations. The last began at the total `since`.
  Diagnostic blameForIterations(uint64_t maxIterations, uint64_t since) const;

 private:
  static constexpr uint64_t kUnlimited = UINT64_MAX;

  void setLimitFor(uint64_t numOperations);
  Status growOrFail();
  /// `problem`, with the patterns that have fired since the total was `since`.
  Diagnostic blame(std::string_view problem, uint64_t since) const;

  const PatternCatalog& patterns_;
  uint64_t limit_;
  bool stopsAtLimit_;
  uint64_t operandLimit_ = kUnlimited;
  /// Null once it has been called.
  std::function<uint64_t()> countInput_;
  uint64_t total_ = 0;
  uint64_t operands_ = 0;
  /// Not a table, since a short run must not pay for the size of the set.
  tsl::robin_map<PatternId, uint64_t> lastFired_;
};

}  // namespace pdlvm::driver
