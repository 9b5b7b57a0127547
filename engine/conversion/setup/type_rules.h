#pragma once

#include <span>
#include <string>

#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Teaches `converter` the rules `FROM=TO[,TO...]`, of which a text may hold several, with commas
/// between. Function types convert inside, and other types stay. An error is a mistake in usage.
Status addTypeRules(ir::Context& context, std::span<const std::string> texts,
                    TypeConverter& converter);

}  // namespace pdlvm
