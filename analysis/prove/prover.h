#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/trial.h"

namespace pdlvm::prove {

struct Verdict {
  enum class Kind : uint8_t { kProved, kRefuted, kUnknown };

  Kind kind = Kind::kUnknown;
  /// The element types at which the rule can match, and is proved.
  std::vector<ir::Type> types;
  /// Why it is unknown, in words that follow "unknown:".
  std::string reason;
  /// Those at which the solver has run out of time, or would have.
  std::vector<ir::Type> timedOut;
  std::optional<Refutation> refutation;
};

/// The lowerings that give the user's operations their meanings, to read and to run.
struct Meanings {
  const rule::RuleSet& rules;
  const PatternSet& patterns;
};

/// Proves the one rule of `set`, at `types` and at those that it names itself. Throws
/// `SolverFailure`.
Verdict proveRule(const rule::RuleSet& set, std::span<const ir::Type> types,
                  const Meanings& meanings, const Solver& solver);

/// Links `set` for the VM, with the standard library's hooks. It fails if any other is needed.
Status linkRules(const rule::RuleSet& set, PatternSet& patterns);

}  // namespace pdlvm::prove
