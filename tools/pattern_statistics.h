#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pdlvm/engine/rewrite/forwarding_listener.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"

namespace pdlvm::tools {

/// Counts what became of each match, for `apply --stats`.
///
/// A driver stops at the best match and never learns of the others, so this matches each operation
/// again just before it is rewritten.
class PatternStatistics final : public ForwardingListener {
 public:
  PatternStatistics(const PatternSet& patterns, Rewriter::Listener* next)
      : ForwardingListener(next),
        patterns_(patterns),
        matcher_(patterns),
        counts_(patterns.size()) {}

  /// A table of the patterns that matched, and a list of those that never fired.
  std::string render() const;

  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override;
  void notifyPatternEnd(PatternId pattern, bool applied) override;

 private:
  struct Counts {
    uint64_t matches() const { return rewrites + lost + failed; }

    uint64_t rewrites = 0;
    /// A stronger pattern rewrote the operation.
    uint64_t lost = 0;
    /// It was tried, and its rewrite gave up.
    uint64_t failed = 0;
    PatternId lastLostTo = 0;
  };

  std::string renderTable() const;
  std::string whyNeverFired(const Counts& counts) const;

  const PatternSet& patterns_;
  PatternApplicator matcher_;
  std::vector<Counts> counts_;
  /// The matches that lose if the current attempt succeeds.
  std::vector<PatternId> rivals_;
};

}  // namespace pdlvm::tools
