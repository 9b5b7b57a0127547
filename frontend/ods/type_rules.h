#pragma once

#include "frontend/ods/record.h"
#include "ir/op_definition.h"

namespace pdlvm::ods {

/// Adds the rules that one of an op's traits states, once the op's groups are read.
void addTypeRules(const Record& trait, ir::OpDefinition& definition);

}  // namespace pdlvm::ods
