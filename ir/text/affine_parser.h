#pragma once

#include "ir/affine_attributes.h"
#include "ir/text/attribute_parser.h"

/// Each function reads the `<...>` that follows the attribute's keyword.

namespace pdlvm::ir {

AffineMapAttr parseAffineMap(AttributeParser& parser);
IntegerSetAttr parseIntegerSet(AttributeParser& parser);

}  // namespace pdlvm::ir
