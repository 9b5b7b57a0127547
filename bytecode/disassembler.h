#pragma once

#include <string>

#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// A listing of a verified program, with pattern names and source lines.
std::string disassemble(const Program& program);

}  // namespace pdlvm::bytecode
