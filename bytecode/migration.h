#pragma once

#include <cstdint>
#include <string_view>

#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// Before the name of a library function, this gives the hook that takes only single numbers.
inline constexpr std::string_view kScalarHookPrefix = "pdlvm.scalar.";

/// Makes `program`, which has been read from a file of that format version, mean what it did then.
void migrate(Program& program, uint32_t version);

}  // namespace pdlvm::bytecode
