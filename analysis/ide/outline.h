#pragma once

#include <string>
#include <vector>

#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

/// A top-level declaration.
struct Heading {
  std::string name;
  bool isPattern;
  std::string detail;
  Range whole;
  /// The name, or the keyword of a pattern that has none.
  Range label;
};

/// Of the snapshot's own file, in order.
std::vector<Heading> findOutline(const Snapshot& snapshot);

}  // namespace pdlvm::ide
