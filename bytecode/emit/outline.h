#pragma once

#include <span>

#include "pdlvm/bytecode/emit/listing.h"
#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// Gives each pattern the outline that every path to its `record` has checked. The matcher's
/// instructions have been fused, and its registers not yet allocated.
void computeOutlines(const Listing& matcher, std::span<Pattern> patterns);

}  // namespace pdlvm::bytecode
