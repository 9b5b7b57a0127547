#pragma once

#include <memory>

#include "pdlvm/ir/text/op_syntax.h"

/// The syntax that no declarative format can describe.

namespace pdlvm::ir::stablehlo {

std::shared_ptr<const OpSyntax> makeConstantSyntax();
std::shared_ptr<const OpSyntax> makeManualComputationSyntax();
std::shared_ptr<const OpSyntax> makeReduceSyntax();
std::shared_ptr<const OpSyntax> makeScanSyntax();
std::shared_ptr<const OpSyntax> makeWhileSyntax();

}  // namespace pdlvm::ir::stablehlo
