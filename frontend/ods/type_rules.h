#pragma once

#include "frontend/ods/record.h"
#include "ir/op_definition.h"

namespace pdlvm::ods {

/// Adds the rules that one of an op's traits states, once the op's groups are read.
void addTypeRules(const Record& trait, ir::OpDefinition& definition);

/// Whether the rules and the fixed types give each result a type, as `ir::inferResultTypes` needs.
bool determinesResultTypes(const ir::OpDefinition& definition);

}  // namespace pdlvm::ods
