#pragma once

#include <span>

#include "pdlvm/bytecode/emit/listing.h"
#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// Gives each `record` its bound: the best rank among the patterns that can be recorded after it.
/// The VM stops matching as soon as it holds a match that good.
void computeBounds(Listing& matcher, std::span<const Pattern> patterns);

}  // namespace pdlvm::bytecode
