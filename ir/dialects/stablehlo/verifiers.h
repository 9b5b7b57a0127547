#pragma once

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

/// The specification's constraints on the shapes of the operations that rewrites mostly make. Each
/// passes what it cannot judge: a value with no rank, or a size that is not known.

namespace pdlvm::ir::stablehlo {

/// The result has the shape of the first operand.
Status verifySameShape(const Operation& op);
Status verifyBroadcastInDim(const Operation& op);
Status verifyConcatenate(const Operation& op);
Status verifyReshape(const Operation& op);
Status verifySlice(const Operation& op);
Status verifyTranspose(const Operation& op);

}  // namespace pdlvm::ir::stablehlo
