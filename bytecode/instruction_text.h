#pragma once

#include <cstdint>
#include <string>

#include "pdlvm/bytecode/operand.h"
#include "pdlvm/bytecode/program.h"

/// How listings and drawings spell the code of a verified unit.

namespace pdlvm::bytecode {

/// A register, an offset, a number, or the entry of one of the unit's tables.
std::string describeWord(const Unit& unit, Role role, uint32_t word);

enum class Targets : bool { kLeftOut, kShown };

/// One line, and one more for each case of a switch whose targets are shown.
std::string describeInstruction(const Unit& unit, const uint32_t* words, Targets targets);

}  // namespace pdlvm::bytecode
