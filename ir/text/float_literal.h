#pragma once

#include <string_view>

#include "pdlvm/ir/text/text_buffer.h"
#include "pdlvm/support/float_format.h"

namespace pdlvm::ir {

/// The nearest double, which may be zero or infinity. `literal` is `1.5`, `1.5e-3` or the like,
/// with no sign. As in MLIR, literals of every float type are read through a double.
double readFloatLiteral(std::string_view literal);

/// Writes a literal that reads back as `bits`: in decimal if there is one, or else the bits in
/// hexadecimal. Returns whether it was decimal.
bool writeFloatLiteral(TextBuffer& out, const FloatFormat& format, FloatBits bits);

}  // namespace pdlvm::ir
