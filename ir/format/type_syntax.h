#pragma once

#include <string_view>

#include "pdlvm/ir/format/format.h"
#include "pdlvm/ir/text/op_parser.h"

/// Where a group is one value of one dialect type, `type(...)` spells only the type's `<...>`.

namespace pdlvm::ir::format {

/// What the short form of `type` leaves out, for a `kTypes` element. Empty if it is spelt in full.
std::string_view findStrippedMnemonic(const OpDefinition& definition, const Element& element,
                                      Type type);

/// Reads either form.
Type parseTypeOf(OpParser& parser, const OpDefinition& definition, const Element& element);

}  // namespace pdlvm::ir::format
