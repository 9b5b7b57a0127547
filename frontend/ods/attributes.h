#pragma once

#include <string_view>

#include "pdlvm/frontend/ods/predicates.h"
#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ods {

struct InherentAttribute {
  ir::AttributeDefinition definition;
  /// Whether an assembly format would spell it as upstream does.
  bool hasKnownSyntax = true;
};

/// Reads an argument of an op that is an `Attr` record.
InherentAttribute readAttribute(ir::Context& context, Predicates& predicates, std::string_view name,
                                const Record& attribute);

}  // namespace pdlvm::ods
