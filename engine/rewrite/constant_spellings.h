#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// `ir::learnSpellings` for the constants of `program`. Call it before linking that.
Status learnSpellings(ir::Context& context, const bytecode::Program& program,
                      const ir::OptTool& tool);

}  // namespace pdlvm
