#pragma once

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/text/attribute_parser.h"

/// Each function reads what follows the attribute's keyword, which is at `at`. Given a `type`, it
/// reads no `: type` at the end.

namespace pdlvm::ir {

ElementsAttr parseDenseElements(AttributeParser& parser, SourceLoc at, Type type);
ElementsAttr parseSparseElements(AttributeParser& parser, SourceLoc at, Type type);
ElementsAttr parseDenseResource(AttributeParser& parser, Type type);
DenseArrayAttr parseDenseArray(AttributeParser& parser);

}  // namespace pdlvm::ir
