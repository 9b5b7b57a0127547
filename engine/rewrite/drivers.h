#pragma once

#include "pdlvm/engine/driver/config.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

/// The drivers work on the operations inside `root`, which must be valid IR, and never on `root`
/// itself. Two of them may not work on the same operations at once. After an error, the IR is only
/// fit to be erased.

namespace pdlvm {

/// `engine/driver/config.h` describes the fields.
using GreedyConfig = driver::GreedyConfig<Rewriter::Listener>;
using WalkConfig = driver::WalkConfig<Rewriter::Listener>;

/// Applies patterns until none matches, erasing dead operations and unreachable blocks on the way.
/// Going past a limit is an error that names the patterns that were still firing.
Status applyPatternsGreedily(ir::Operation& root, const PatternSet& patterns,
                             const GreedyConfig& config = {});

/// Offers each reachable operation once, in post-order. It offers no operation that a pattern
/// created, and erases nothing by itself.
Status walkAndApplyPatterns(ir::Operation& root, const PatternSet& patterns,
                            const WalkConfig& config = {});

}  // namespace pdlvm
