#pragma once

#include <cstdint>
#include <span>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/text/attribute_printer.h"

namespace pdlvm::ir {

/// The literal for an integer of `type` whose bits are the low ones of `words`, sign-extended.
void printInteger(AttributePrinter& printer, Type type, std::span<const uint64_t> words);

/// The attribute without its type.
void printElements(AttributePrinter& printer, ElementsAttr elements);

void printDenseArray(AttributePrinter& printer, DenseArrayAttr array);

}  // namespace pdlvm::ir
