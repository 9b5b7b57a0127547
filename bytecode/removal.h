#pragma once

#include <cstdint>
#include <vector>

#include "pdlvm/bytecode/program.h"

/// Cuts patterns out of a verified unit, whose matcher they share with the others.

namespace pdlvm::bytecode {

/// For each import, the patterns that cannot do without it.
std::vector<std::vector<uint32_t>> findCallers(const Unit& unit);

/// Removes the other patterns, with the calls of hooks and the imports that only they need.
void keepPatterns(Unit& unit, const std::vector<bool>& isKept);

}  // namespace pdlvm::bytecode
