#pragma once

#include <vector>

#include "pdlvm/ir/block.h"

namespace pdlvm {

/// The blocks of `region` that no path from its entry leads to, in order.
std::vector<ir::Block*> findUnreachableBlocks(const ir::Region& region);

}  // namespace pdlvm
