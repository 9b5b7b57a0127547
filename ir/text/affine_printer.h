#pragma once

#include "ir/affine_attributes.h"
#include "ir/text/attribute_printer.h"

namespace pdlvm::ir {

void printAffineMap(AttributePrinter& printer, AffineMapAttr map);
void printIntegerSet(AttributePrinter& printer, IntegerSetAttr set);
void printStridedLayout(AttributePrinter& printer, StridedLayoutAttr layout);

}  // namespace pdlvm::ir
