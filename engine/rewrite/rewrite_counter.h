#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <string_view>

#include "pdlvm/engine/rewrite/drivers.h"

namespace pdlvm {

/// Counts a driver's rewrites, and remembers when each pattern last fired, so that a run that does
/// not end can say why.
class RewriteCounter {
 public:
  explicit RewriteCounter(const PatternSet& patterns) : patterns_(patterns) {}

  void setLimit(uint64_t limit, OnLimit onLimit) {
    limit_ = limit;
    onLimit_ = onLimit;
  }
  uint64_t limit() const { return limit_; }
  uint64_t total() const { return total_; }

  /// Returns whether the driver may go on. If not, it ends with `statusAtLimit`.
  bool count(PatternId pattern) {
    lastFired_[pattern] = ++total_;
    return total_ < limit_ || (total_ == limit_ && onLimit_ == OnLimit::kError);
  }
  /// Whether the driver has made all the rewrites that it was to stop after.
  bool hasStopped() const { return onLimit_ == OnLimit::kStop && total_ == limit_; }
  Status statusAtLimit() const { return hasStopped() ? Status() : overBudget(limit_, "rewrites"); }

  /// `problem`, with the patterns that have fired since the total was `since`.
  Diagnostic blame(std::string_view problem, uint64_t since) const;

  /// Blames the patterns that fired last.
  Diagnostic overBudget(uint64_t limit, std::string_view unit) const;

 private:
  const PatternSet& patterns_;
  /// Not a table, since a short run must not pay for the size of the set.
  tsl::robin_map<PatternId, uint64_t> lastFired_;
  uint64_t total_ = 0;
  uint64_t limit_ = UINT64_MAX;
  OnLimit onLimit_ = OnLimit::kError;
};

}  // namespace pdlvm
