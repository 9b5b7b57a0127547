#pragma once

#include <string>

#include "pdlvm/engine/rewrite/pattern_set.h"

/// How `--trace` and `--stats` refer to things, each on one line.

namespace pdlvm::tools {

/// `Name (file:line)`, less whatever is not known.
std::string labelPattern(const PatternSet& patterns, PatternId id);

/// `dialect.name at file:line:column`, or the name alone.
std::string labelOperation(const ir::Operation& op, ir::Location location);

}  // namespace pdlvm::tools
