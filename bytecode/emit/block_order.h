#pragma once

#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/support/result.h"

namespace pdlvm::bytecode {

/// The reachable blocks of `region`, each before all its successors, and where possible directly
/// before its first one. An error if they form a cycle.
Result<std::vector<ir::Block*>> orderBlocks(const ir::Region& region);

}  // namespace pdlvm::bytecode
