#pragma once

#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/solver.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::test {

struct ProofFixture {
  ProofFixture();

  std::vector<ir::Type> parseTypes(std::initializer_list<const char*> names);
  /// Each list of one constant for each of `types`. Those of up to 4 bits take every value, and the
  /// others the values at their edges.
  std::vector<std::vector<ir::Attribute>> listSamples(std::span<const ir::Type> types);

  ir::Context context;
  prove::Solver solver;
};

}  // namespace pdlvm::test
