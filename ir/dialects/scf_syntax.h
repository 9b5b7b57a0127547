#pragma once

#include <memory>

#include "pdlvm/ir/definition/op_definition.h"

/// The custom syntax of the scf operations that hold regions, which no format can describe.

namespace pdlvm::ir::scf {

std::shared_ptr<const OpSyntax> makeExecuteRegionSyntax();
std::shared_ptr<const OpSyntax> makeForSyntax();
std::shared_ptr<const OpSyntax> makeIfSyntax();
std::shared_ptr<const OpSyntax> makeWhileSyntax();

}  // namespace pdlvm::ir::scf
