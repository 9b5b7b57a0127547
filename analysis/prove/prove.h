#pragma once

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/prover.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::prove {

struct Options {
  std::vector<ir::Type> types;
  std::string solver;
  std::chrono::seconds timeLimit;
  size_t numThreads = 1;
};

struct Finding {
  SourcePosition position;
  /// Empty if the rule has none.
  std::string name;
  Verdict verdict;
};

/// Proves each of `patterns`, which are `pdl.pattern`s as `lowerings` are. `report` gets the
/// findings in order, and `progress` how many rules are done. Neither is called by two threads at
/// once.
Status proveAll(ir::Context& context, std::span<ir::Operation* const> patterns,
                std::span<ir::Operation* const> lowerings, const Options& options,
                FunctionRef<void(const Finding&)> report, FunctionRef<void(size_t)> progress);

}  // namespace pdlvm::prove
