#pragma once

#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ods {

/// Adds the rules that one of an op's traits states, once the op's groups are read.
void addTypeRules(const Record& trait, ir::OpDefinition& definition);

}  // namespace pdlvm::ods
