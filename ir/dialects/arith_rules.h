#pragma once

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

/// The `verify` functions of the arith dialect.

namespace pdlvm::ir::arith {

Status verifyConstant(const Operation& op);
Status verifySelect(const Operation& op);

/// Vectors and tensors among the operands and results have one shape.
Status verifyElementwise(const Operation& op);

/// A cast keeps the shape of its first operand. The others also say how the element changes.
Status verifyCast(const Operation& op);
Status verifyExtension(const Operation& op);
Status verifyTruncation(const Operation& op);
Status verifyBitcast(const Operation& op);
Status verifyIndexCast(const Operation& op);

}  // namespace pdlvm::ir::arith
