#pragma once

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

/// The `verify` and `verifyRegions` functions of the pdl dialect.

namespace pdlvm::ir::pdl {

Status verifyNativeConstraint(const Operation& op);
Status verifyNativeRewrite(const Operation& op);
Status verifyAttribute(const Operation& op);
/// For `pdl.operand`, `pdl.operands`, `pdl.type` and `pdl.types`.
Status verifyVariable(const Operation& op);
Status verifyOperation(const Operation& op);
Status verifyReplace(const Operation& op);
Status verifyResults(const Operation& op);

Status verifyPatternBody(const Operation& pattern);
Status verifyRewriteBody(const Operation& rewrite);

}  // namespace pdlvm::ir::pdl
