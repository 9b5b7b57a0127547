#pragma once

#include "pdlvm/ir/definition/constraints.h"

/// The constraints of op definitions say less than predicates can. These functions give one that
/// admits at least all that satisfies the predicate, whatever its unknown parts mean.

namespace pdlvm::ods {

ir::TypeConstraint approximateType(ir::Attribute predicate);

ir::AttributeConstraint approximateAttribute(ir::Attribute predicate);

}  // namespace pdlvm::ods
