#pragma once

#include <string>
#include <vector>

#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

/// Text that an editor shows within a line.
struct Hint {
  size_t offset;
  std::string label;
  /// It is the type of the variable before it, and not the name of the argument after it.
  bool isType = false;
};

/// What the text in `range` leaves unsaid: the types of variables, and the names of parameters,
/// operands and results.
std::vector<Hint> findHints(const Snapshot& snapshot, Range range);

}  // namespace pdlvm::ide
