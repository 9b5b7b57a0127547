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

/// The attribute that `attribute`, an enum's record, makes of the C++ for its cases. Null if it is
/// no enum, or has no such cases.
ir::Attribute readEnumConstant(ir::Context& context, Predicates& predicates,
                               const Record& attribute, std::string_view code);

}  // namespace pdlvm::ods
