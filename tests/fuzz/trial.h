#pragma once

#include "pdlvm/bytecode/program.h"

namespace pdlvm::fuzz {

/// Runs a verified program under each driver, with stand-ins for its hooks, on IR that is made of
/// the names and constants that it mentions. An error is as good an end as any.
void tryOut(const bytecode::Program& program);

}  // namespace pdlvm::fuzz
