#pragma once

#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir {

/// Whether it is an operation such as `linalg.add`, whose body spells out what its name says. MLIR
/// does not verify that, and lowers the operation by its body.
bool isNamedLinalgOp(OperationName name);

/// Fills the empty region of such an operation as MLIR would. Returns false, and adds nothing, if
/// that needs a cast or anything else that is not known here.
bool buildNamedLinalgBody(OpBuilder& builder, Operation& op);

}  // namespace pdlvm::ir
