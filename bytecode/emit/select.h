#pragma once

#include <cstdint>

#include "pdlvm/bytecode/emit/listing.h"
#include "pdlvm/bytecode/emit/tables.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm::bytecode {

/// Gives the index of the pattern that a `pdl_interp.record_match` records.
using PatternResolver = FunctionRef<Result<uint32_t>(const ir::Operation& record)>;

/// Translates a verified `pdl_interp.func`, one instruction for each operation. It is a matcher
/// if `resolvePattern` is set, and otherwise a rewriter.
Result<Listing> selectInstructions(const ir::Operation& function, Tables& tables,
                                   PatternResolver resolvePattern = {});

}  // namespace pdlvm::bytecode
