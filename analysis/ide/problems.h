#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/check/warning.h"
#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

/// A diagnostic at a place in a snapshot's own file. An error in an included file stands at the
/// `#include`.
struct Problem {
  struct Related {
    Place place;
    std::string message;
  };

  Range range;
  std::string message;
  /// Nothing for an error.
  std::optional<check::Kind> warning;
  std::vector<Related> related;
  /// For a misspelt name.
  std::optional<Edit> fix;
};

std::vector<Problem> findErrors(const Snapshot& snapshot);

/// What `pdlvm check` adds, for the patterns that have no error. It takes longer than the analysis.
std::vector<Problem> runChecks(const Snapshot& snapshot, const check::Poll& poll);

}  // namespace pdlvm::ide
