#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/rewrite/pattern_set.h"

namespace pdlvm {

/// Counts a driver's rewrites, and remembers when each pattern last fired, so that a run that does
/// not end can say why.
class RewriteCounter {
 public:
  explicit RewriteCounter(const PatternSet& patterns)
      : patterns_(patterns), lastFired_(patterns.size()) {}

  uint64_t total() const { return total_; }

  /// An error if this rewrite was one more than `limit` allows.
  Status count(PatternId pattern, uint64_t limit) {
    lastFired_[pattern] = ++total_;
    return total_ <= limit ? Status() : overBudget(limit, "rewrites");
  }

  /// `problem`, with the patterns that have fired since the total was `since`.
  Diagnostic blame(std::string_view problem, uint64_t since) const;

  /// Blames the patterns that fired last.
  Diagnostic overBudget(uint64_t limit, std::string_view unit) const;

 private:
  const PatternSet& patterns_;
  std::vector<uint64_t> lastFired_;
  uint64_t total_ = 0;
};

}  // namespace pdlvm
