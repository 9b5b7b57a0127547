#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pdlvm/engine/driver/pattern_catalog.h"

namespace pdlvm::trace {

/// Counts what becomes of each match, on any host.
class Statistics {
 public:
  struct Counts {
    uint64_t matches() const { return rewrites + lost + failed; }

    uint64_t rewrites = 0;
    /// A stronger pattern rewrote the operation.
    uint64_t lost = 0;
    /// It was tried, and its rewrite gave up.
    uint64_t failed = 0;
    PatternId lastLostTo = 0;
  };

  /// Only the first `numListed` patterns are reported if they never fire.
  Statistics(const PatternCatalog& patterns, size_t numListed)
      : patterns_(patterns), counts_(patterns.size()), numListed_(numListed) {}

  /// Around each attempt. A driver stops at the best match and never learns of the others, so the
  /// caller finds `matches` anew, best first.
  void beginAttempt(PatternId pattern, std::vector<PatternId> matches);
  void endAttempt(PatternId pattern, bool applied);

  const Counts& getCounts(PatternId pattern) const { return counts_[pattern]; }

  /// A table of the patterns that matched, and a list of those that never fired.
  std::string render() const;

 private:
  std::string renderTable() const;
  std::string whyNeverFired(const Counts& counts) const;

  const PatternCatalog& patterns_;
  std::vector<Counts> counts_;
  size_t numListed_;
  /// The matches that lose if the current attempt succeeds.
  std::vector<PatternId> rivals_;
};

}  // namespace pdlvm::trace
