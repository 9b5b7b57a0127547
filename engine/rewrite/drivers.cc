#include "pdlvm/engine/rewrite/drivers.h"

#include <algorithm>
#include <vector>

#include "pdlvm/engine/driver/greedy.h"
#include "pdlvm/engine/driver/walk.h"
#include "pdlvm/engine/rewrite/driver_host.h"

namespace pdlvm {
namespace {

/// Whether the driver leaves `op` itself alone, and nothing inside it has to do with what is not.
bool isSelfContained(const ir::Operation& op, const PatternSet& patterns) {
  const bool mayDie = op.hasTrait(ir::Trait::kPure) || op.hasTrait(ir::Trait::kRecursivelyPure);
  return op.getNumOperands() == 0 && op.getNumResults() == 0 && !mayDie &&
         (op.getNumRegions() == 0 || op.hasTrait(ir::Trait::kIsolatedFromAbove)) &&
         !patterns.hasPatternFor(op.getName());
}

/// Where the operations in `root` are self-contained, as a module's functions are, the order in
/// which their iterations interleave shows only to the user's code and to a budget. Then each is
/// settled by itself: while it is in the cache, and in no more iterations than it needs.
std::vector<ir::Operation*> findScopes(ir::Operation& root, const PatternSet& patterns,
                                       const GreedyConfig& config) {
  if (config.listener != nullptr || config.maxRewrites || patterns.mayLeaveFunction() ||
      root.getNumRegions() != 1 || !root.getRegion(0).hasOneBlock()) {
    return {&root};
  }
  std::vector<ir::Operation*> scopes;
  for (ir::Operation& op : root.getRegion(0).getFirstBlock()->getOps()) {
    if (!isSelfContained(op, patterns)) return {&root};
    scopes.push_back(&op);
  }
  root.driverState().origin = 0;
  if (config.topDown) std::ranges::reverse(scopes);
  return scopes;
}

}  // namespace

Status applyPatternsGreedily(ir::Operation& root, const PatternSet& patterns,
                             const GreedyConfig& config) {
  return driver::GreedyDriver<IrDriverHost>(&root, patterns, config)
      .run(findScopes(root, patterns, config));
}

Status walkAndApplyPatterns(ir::Operation& root, const PatternSet& patterns,
                            const WalkConfig& config) {
  return driver::WalkDriver<IrDriverHost>(&root, patterns, config).run(&root);
}

}  // namespace pdlvm
