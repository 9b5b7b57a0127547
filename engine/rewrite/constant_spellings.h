#pragma once

#include "bytecode/program.h"
#include "ir/context.h"
#include "ir/tool/opt_tool.h"
#include "support/result.h"

namespace pdlvm {

/// `ir::learnSpellings` for the constants of `program`. Call it before linking that.
Status learnSpellings(ir::Context& context, const bytecode::Program& program,
                      const ir::OptTool& tool);

}  // namespace pdlvm
