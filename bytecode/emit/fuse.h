#pragma once

#include "pdlvm/bytecode/emit/listing.h"

namespace pdlvm::bytecode {

/// Drops labels that nothing jumps to, jumps to the next line, and reads whose result is unused.
void removeDeadLines(Listing& listing);

/// Replaces common sequences with single instructions. Only for a matcher: it moves reads down
/// to their uses, which takes IR that stands still.
void fuseInstructions(Listing& matcher);

}  // namespace pdlvm::bytecode
