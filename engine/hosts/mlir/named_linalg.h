#pragma once

#include <mlir/IR/Builders.h>

#include "pdlvm/engine/hosts/mlir/operand_check.h"

namespace pdlvm {

/// Whether it is an operation such as `linalg.add`, whose body spells out what its name says.
bool isNamedLinalgOp(mlir::OperationName name);

/// Creates one from a `state` that has no region, with the body that MLIR gives it. An error's
/// message continues the words "creates 'x', ".
Result<mlir::Operation*> createNamedLinalgOp(mlir::OperationState& state, OperandCheck& check,
                                             mlir::OpBuilder& builder);

}  // namespace pdlvm
