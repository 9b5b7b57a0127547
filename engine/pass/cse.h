#pragma once

#include "pdlvm/ir/operation.h"

namespace pdlvm {

/// Works on the operations inside `root`, in one sweep and with the result of MLIR's `--cse`.
void eliminateCommonSubexpressions(ir::Operation& root);

}  // namespace pdlvm
