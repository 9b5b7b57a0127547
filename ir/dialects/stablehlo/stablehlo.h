#pragma once

#include <optional>
#include <string_view>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ir::stablehlo {

/// The definition of an operation of `stablehlo` or `chlo`, or of one of `sdy` that JAX emits.
std::optional<OpDefinition> findDefinition(Context& context, std::string_view name);

}  // namespace pdlvm::ir::stablehlo
