#pragma once

#include <span>

#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ods {

/// The traits that decide, as upstream's `wouldOpBeTriviallyDead` does, whether `op` may go when it
/// is unused. `traits` are all of its own, with the members of lists.
ir::Traits readEffects(const Record& op, std::span<const Record* const> traits);

}  // namespace pdlvm::ods
