#pragma once

#include "pdlvm/bytecode/emit/listing.h"

namespace pdlvm::bytecode {

/// Renumbers the registers so that values of one kind share a register when their lives do not
/// overlap. The arguments keep their numbers.
void allocateRegisters(Listing& listing);

}  // namespace pdlvm::bytecode
