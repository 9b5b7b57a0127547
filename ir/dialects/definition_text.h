#pragma once

#include <string>
#include <string_view>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/op_definition.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// The data of a definition, without its code, as the canonical text of a dictionary attribute.
std::string encodeDefinition(Context& context, const OpDefinition& definition);

/// Reads what `encodeDefinition` wrote, and trusts none of it. Unknown keys are skipped, so that
/// later versions may add some. The result has custom syntax if its format needs no code.
Result<OpDefinition> decodeDefinition(Context& context, std::string_view text);

}  // namespace pdlvm::ir
