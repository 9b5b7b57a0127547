#include <unordered_set>

#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/engine/rewrite/indexing_listener.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/engine/rewrite/reachability.h"
#include "pdlvm/engine/rewrite/rewrite_counter.h"
#include "pdlvm/engine/rewrite/worklist.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

/// Lists the operations first, so that a pattern may erase any of them.
class WalkDriver final : IndexingListener {
 public:
  WalkDriver(ir::Operation& root, const PatternSet& patterns, const WalkConfig& config)
      : IndexingListener(config.listener),
        applicator_(patterns, this),
        counter_(patterns),
        attributes_(vm::AttributeBudget::forRewrites(config.maxRewrites)) {
    applicator_.joinRun(users(), attributes_);
    if (config.verifyEach) applicator_.verifyEachRewriteIn(root);
    if (config.maxRewrites) counter_.setLimit(*config.maxRewrites, config.onLimit);
  }

  Status run(ir::Operation& root) {
    if (counter_.hasStopped()) return {};
    fillWorklist(root);
    while (ir::Operation* op = worklist_.pop()) {
      Result<std::optional<PatternId>> applied = applicator_.matchAndRewrite(op);
      PDLVM_TRY(applied);
      if (const std::optional<PatternId> pattern = *applied) {
        if (!counter_.count(*pattern)) return counter_.statusAtLimit();
      }
    }
    return {};
  }

 private:
  void fillWorklist(ir::Operation& root) {
    std::unordered_set<const ir::Block*> unreachable;
    const auto isReachable = [&](const ir::Operation& op) {
      return unreachable.empty() || !unreachable.contains(op.getBlock());
    };
    const auto enter = [&](ir::Operation& op) {
      op.driverState().origin = 0;
      for (const ir::Region& region : op.getRegions()) {
        for (const ir::Block* block : findUnreachableBlocks(region)) unreachable.insert(block);
      }
      return isReachable(op);
    };
    enter(root);
    ir::walk(root, enter, [&](ir::Operation& op) {
      if (isReachable(op)) worklist_.push(&op);
    });
    worklist_.reverse();
  }

  void notifyOperationErased(ir::Operation* op) override {
    IndexingListener::notifyOperationErased(op);
    worklist_.remove(op);
  }

  Worklist worklist_;
  PatternApplicator applicator_;
  RewriteCounter counter_;
  vm::AttributeBudget attributes_;
};

}  // namespace

Status walkAndApplyPatterns(ir::Operation& root, const PatternSet& patterns,
                            const WalkConfig& config) {
  return WalkDriver(root, patterns, config).run(root);
}

}  // namespace pdlvm
