#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/case.h"
#include "pdlvm/analysis/prove/solver.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

/// Tries what a solver has found on the real engine, so that no verdict rests on the prover's own
/// reading of a rule alone.

namespace pdlvm::prove {

/// What a function gives.
struct Results {
  bool isUndefined = false;
  /// Null for poison.
  std::vector<ir::Attribute> values;
  /// Whether its operations leave it no other results.
  bool areCertain = true;
};

/// Evaluates a function of one block of the operations that have a meaning built in. With `unlike`,
/// it picks results that do not refine those, where it may. Nothing if the solver runs out of time.
std::optional<Results> evaluateFunction(const ir::Operation& function,
                                        std::span<const ir::Attribute> arguments,
                                        const Solver& solver, const Results* unlike = nullptr);

struct Refutation {
  /// A function, and what the rule makes of it. The latter is empty if the rewrite is an error.
  std::string before;
  std::string after;
  /// Each is a constant or `poison`.
  std::vector<std::string> arguments;
  /// The same, or `undefined behaviour`. Both are empty if the new IR is invalid.
  std::string oldResults;
  std::string newResults;
  /// Why it is, if so.
  std::string error;
};

class Trial {
 public:
  /// `lowerings` gives the user's operations their meanings.
  Trial(const PatternSet& rule, const PatternSet& lowerings, const Solver& solver)
      : rule_(rule), lowerings_(lowerings), solver_(solver) {}

  bool isRewritten(const Example& example) const;
  /// Nothing unless the rule really does the example wrong.
  std::optional<Refutation> refute(const Example& example) const;

 private:
  const PatternSet& rule_;
  const PatternSet& lowerings_;
  const Solver& solver_;
};

}  // namespace pdlvm::prove
