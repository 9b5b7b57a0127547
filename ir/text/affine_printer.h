#pragma once

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/text/attribute_printer.h"

namespace pdlvm::ir {

void printAffineMap(AttributePrinter& printer, AffineMapAttr map);
void printIntegerSet(AttributePrinter& printer, IntegerSetAttr set);
void printStridedLayout(AttributePrinter& printer, StridedLayoutAttr layout);

}  // namespace pdlvm::ir
