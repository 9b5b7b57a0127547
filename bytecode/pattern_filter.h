#pragma once

#include <string>
#include <vector>

namespace pdlvm {

/// Which patterns to run. Each entry is a pattern's name, its source file, or `FILE:LINE`.
struct PatternFilter {
  bool empty() const { return disabled.empty() && enabled.empty() && !skipsMissingHooks; }

  /// These are left out, even if they are enabled.
  std::vector<std::string> disabled;
  /// If there are any, all others are left out.
  std::vector<std::string> enabled;
  /// Leaves out those that call a hook which the host lacks. Otherwise they are an error.
  bool skipsMissingHooks = false;
};

}  // namespace pdlvm
