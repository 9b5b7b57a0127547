#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/rewrite/pattern_applicator.h"
#include "engine/rewrite/pattern_set.h"

namespace pdlvm::check {

/// Runs the patterns on examples, with the real engine. A hook that is not built in always fails.
class Sandbox {
 public:
  explicit Sandbox(ir::Context& context) : patterns_(context) {}

  /// Leaves the `pdl.pattern`s as they are. The id of each is its index. Call it once.
  Status load(std::span<ir::Operation* const> patterns);

  /// The patterns that match, best first. Nothing if a hook that is not built in had a say.
  std::optional<std::vector<PatternId>> findMatches(ir::Operation& op);

  /// Makes `count` greedy rewrites, and gives the pattern of each. Nothing if rewriting ends
  /// sooner, fails, or depends on a hook that is not built in.
  std::optional<std::vector<PatternId>> rewrite(ir::Operation& module, uint64_t count);

 private:
  PatternSet patterns_;
  PatternApplicator applicator_{patterns_};
  bool calledMissingHook_ = false;
};

}  // namespace pdlvm::check
