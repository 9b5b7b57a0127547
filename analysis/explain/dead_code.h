#pragma once

#include <tsl/robin_map.h>

#include "pdlvm/analysis/explain/inspector.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm::explain {

using DeadOperations = tsl::robin_map<const ir::Operation*, DeadReason, ir::PointerHash>;

/// The operations inside `root` that are dead as the IR stands.
DeadOperations findDeadOperations(const ir::Operation& root);

}  // namespace pdlvm::explain
