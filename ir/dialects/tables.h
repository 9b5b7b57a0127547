#pragma once

#include "pdlvm/ir/dialects/op_table.h"

/// The operations of each standard dialect, as MLIR 22 has them.

namespace pdlvm::ir {

void addBuiltinOps(OpTable& table);
void addFuncOps(OpTable& table);
void addArithOps(OpTable& table);
void addMathOps(OpTable& table);
void addCfOps(OpTable& table);
void addScfOps(OpTable& table);
void addPdlOps(OpTable& table);
void addPdlInterpOps(OpTable& table);
/// What pdlvm adds to the two above.
void addPdlvmOps(OpTable& table);

}  // namespace pdlvm::ir
