#pragma once

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/text/attribute_parser.h"

/// Each function reads the `<...>` that follows the attribute's keyword.

namespace pdlvm::ir {

AffineMapAttr parseAffineMap(AttributeParser& parser);
IntegerSetAttr parseIntegerSet(AttributeParser& parser);

}  // namespace pdlvm::ir
