#pragma once

#include <span>

#include "pdlvm/ir/format/custom_directive.h"

namespace pdlvm::ir::stablehlo {

/// All that the rows' formats use.
std::span<const CustomDirective> getDirectives();

// By subject.

std::span<const CustomDirective> getTypeDirectives();
std::span<const CustomDirective> getContractionDirectives();

}  // namespace pdlvm::ir::stablehlo
