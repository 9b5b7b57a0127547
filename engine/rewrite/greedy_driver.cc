#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/engine/rewrite/constant_pool.h"
#include "pdlvm/engine/rewrite/dead_code_finder.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/engine/rewrite/indexing_listener.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/engine/rewrite/reachability.h"
#include "pdlvm/engine/rewrite/rewrite_counter.h"
#include "pdlvm/engine/rewrite/worklist.h"
#include "pdlvm/ir/fold.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

constexpr uint64_t kBaseBudget = 1'000'000;
constexpr uint64_t kBudgetPerOperation = 10;
/// One rewrite can touch any number of operands, so the default budget counts those as well.
constexpr uint64_t kOperandsPerRewrite = 64;

/// Where patterns overlap, the result depends on the order in which operations are visited. So
/// what goes on the worklist, and when, is exactly as in upstream.
class GreedyDriver final : IndexingListener {
 public:
  GreedyDriver(ir::Operation& root, const PatternSet& patterns, const GreedyConfig& config)
      : IndexingListener(config.listener),
        config_(config),
        applicator_(patterns, this),
        rewriter_(patterns.getContext(), this),
        counter_(patterns),
        attributes_(vm::AttributeBudget::forRewrites(config.maxRewrites)) {
    applicator_.joinRun(users(), config.attributeBudget ? *config.attributeBudget : attributes_);
    if (config.verifyEach) applicator_.verifyEachRewriteIn(root);
  }

  /// Settles each of `scopes`, from the last to the first.
  Status run(std::vector<ir::Operation*> scopes) {
    counter_.setLimit(config_.maxRewrites.value_or(kBaseBudget),
                      config_.maxRewrites ? config_.onLimit : OnLimit::kError);
    waitingScopes_ = std::move(scopes);
    while (!waitingScopes_.empty() && !counter_.hasStopped()) {
      scope_ = waitingScopes_.back();
      waitingScopes_.pop_back();
      PDLVM_TRY(settleScope());
    }
    return {};
  }

 private:
  Status settleScope() {
    uint64_t totalBefore = 0;
    for (uint64_t iteration = 0; iteration < config_.maxIterations; ++iteration) {
      totalBefore = counter_.total();
      hasChanged_ = false;
      fillWorklist(iteration == 0);
      if (iteration == 0) numOpsSeen_ += worklist_.height();
      PDLVM_TRY(eraseUnreachableBlocks());
      PDLVM_TRY(drainWorklist());
      if (!hasChanged_ || counter_.hasStopped()) return {};
    }
    return counter_.blame(
        fmt::format("rewriting did not settle within {} iteration(s)", config_.maxIterations),
        totalBefore);
  }

  /// The default budget grows with the input, whose size is only worked out if the base runs out.
  Status checkBudget(PatternId pattern) {
    const bool mayGoOn = counter_.count(pattern);
    if (config_.maxRewrites) return mayGoOn ? Status() : counter_.statusAtLimit();
    const auto hasTouchedTooMany = [&] {
      return operandsTouched_ > counter_.limit() * kOperandsPerRewrite;
    };
    if (mayGoOn && !hasTouchedTooMany()) return {};
    if (!std::exchange(hasFullBudget_, true)) {
      for (const ir::Operation* scope : waitingScopes_) {
        ir::walkPreOrder(*scope, [&](ir::Operation&) { ++numOpsSeen_; });
      }
      counter_.setLimit(kBaseBudget + (kBudgetPerOperation * numOpsSeen_), OnLimit::kError);
    }
    if (counter_.total() > counter_.limit()) return counter_.statusAtLimit();
    if (!hasTouchedTooMany()) return {};
    return counter_.overBudget(counter_.limit() * kOperandsPerRewrite, "changed operands");
  }

  void fillWorklist(bool isFirst) {
    branchingRegions_.clear();
    noteRegions(*scope_);
    if (isFirst) scope_->driverState().origin = 0;
    if (config_.fold) {
      queueAllAndPoolConstants(isFirst);
    } else {
      queueAll(isFirst);
    }
    if (config_.topDown) worklist_.reverse();
  }

  void queueAll(bool isFirst) {
    bool hasDescended = false;
    const auto enter = [&](ir::Operation& op) {
      if (isFirst) op.driverState().origin = 0;
      if (config_.topDown) worklist_.push(&op);
      if (op.getNumRegions() != 0) {
        noteRegions(op);
        hasDescended = true;
      }
      return true;
    };
    // Bottom up, an operation goes on directly after the first one inside it.
    const auto leave = [&](ir::Operation& op) {
      worklist_.push(&op);
      if (std::exchange(hasDescended, false)) add(&op);
    };
    ir::walk(*scope_, enter, leave);
  }

  /// Merging a constant queues its users at once, so the pool cannot have a walk of its own.
  void queueAllAndPoolConstants(bool isFirst) {
    ConstantPool constants(*scope_, rewriter_);
    const auto enter = [&](ir::Operation& op) {
      if (isFirst) op.driverState().origin = 0;
      if (config_.topDown && op.getNumRegions() != 0) worklist_.push(&op);
      noteRegions(op);
      return true;
    };
    // Only on the way out may the walk's operation be moved or erased.
    const auto leave = [&](ir::Operation& op) {
      if (constants.admit(op)) add(&op);
    };
    ir::walk(*scope_, enter, leave);
    rewriter_.releaseErased();
  }

  void noteRegions(const ir::Operation& op) {
    for (ir::Region& region : op.getRegions()) {
      if (!region.empty() && !region.hasOneBlock()) branchingRegions_.push_back(&region);
    }
  }

  /// Inner regions first, since erasing a block frees the regions in it.
  Status eraseUnreachableBlocks() {
    for (; !branchingRegions_.empty(); branchingRegions_.pop_back()) {
      const std::vector<ir::Block*> blocks = findUnreachableBlocks(*branchingRegions_.back());
      if (blocks.empty()) continue;
      rewriter_.eraseBlocks(blocks);
      PDLVM_TRY(finishOwnChange());
    }
    return {};
  }

  Status finishOwnChange() {
    hasChanged_ = true;
    rewriter_.releaseErased();
    Status status = rewriter_.takeError();
    if (!status.ok()) status.error().message.insert(0, "the IR is invalid: removing dead code ");
    return status;
  }

  Status drainWorklist() {
    while (ir::Operation* op = worklist_.pop()) {
      if (deadCode_.isDead(*op)) {
        rewriter_.eraseOp(op);
        PDLVM_TRY(finishOwnChange());
        continue;
      }
      if (config_.fold && fold(op)) {
        PDLVM_TRY(finishOwnChange());
        continue;
      }
      const size_t height = worklist_.height();
      Result<std::optional<PatternId>> applied = applicator_.matchAndRewrite(op);
      PDLVM_TRY(applied);
      if (applied->has_value()) {
        hasChanged_ = true;
        PDLVM_TRY(checkBudget(applied->value()));
        if (counter_.hasStopped()) return {};
      } else {
        // An attempt that was undone must queue nothing, or it could be repeated for ever.
        worklist_.truncate(height);
      }
    }
    return {};
  }

  /// Unlike `tryFold`, takes one step only: what was changed in place waits for its next turn.
  bool fold(ir::Operation* op) {
    if (op->hasTrait(ir::Trait::kConstantLike) || !ir::fold(*op, folded_)) return false;
    if (folded_.empty()) {
      notifyOperationModified(op);
      return true;
    }
    rewriter_.setInsertionPoint(op);
    const bool isReplaceable = ir::materialize(rewriter_, *op, folded_, replacements_);
    rewriter_.clearInsertionPoint();
    if (isReplaceable) rewriter_.replaceOp(op, replacements_);
    return isReplaceable;
  }

  /// Queues `op` and then each operation around it, if it is inside the scope.
  void add(ir::Operation* op) {
    const size_t height = worklist_.height();
    for (; op != scope_ && op != nullptr; op = op->getParentOp()) worklist_.push(op);
    if (op == nullptr) worklist_.truncate(height);
  }

  /// Whether `value` will have at most one user once `leaving` is gone. Its definition may then
  /// be dead, or match a pattern that wants a single use.
  static bool isNearlyUnused(ir::Value value, const ir::Operation* leaving) {
    const ir::Operation* other = nullptr;
    for (const ir::OpOperand* use = value.storage()->getFirstUse(); use != nullptr;
         use = use->getNextUse()) {
      const ir::Operation* user = use->getOwner();
      if (user == leaving || user == other) continue;
      if (other != nullptr) return false;
      other = user;
    }
    return true;
  }

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override {
    IndexingListener::notifyOperationInserted(op, previous);
    operandsTouched_ += op->getNumOperands() + op->getNumResults() + op->getNumRegions();
    add(op);
  }

  void notifyOperationModified(ir::Operation* op) override {
    IndexingListener::notifyOperationModified(op);
    ++operandsTouched_;
    add(op);
  }

  void notifyOperationErased(ir::Operation* op) override {
    IndexingListener::notifyOperationErased(op);
    // Asking again for each repeat of a value would take quadratic time in a long list.
    const bool isLong = op->getNumOperands() > 32;
    for (const ir::Value operand : op->getOperands()) {
      if (!operand || operand.isBlockArgument()) continue;
      if (isLong && !seenOperands_.insert(operand).second) continue;
      if (isNearlyUnused(operand, op)) add(operand.getDefiningOp());
    }
    if (isLong) seenOperands_ = decltype(seenOperands_)();
    worklist_.remove(op);
    deadCode_.forget(*op);
  }

  ir::Operation* scope_ = nullptr;
  std::vector<ir::Operation*> waitingScopes_;
  const GreedyConfig& config_;
  Worklist worklist_;
  PatternApplicator applicator_;
  /// For what the driver changes by itself, which no pattern is to be blamed for.
  Rewriter rewriter_;
  RewriteCounter counter_;
  vm::AttributeBudget attributes_;
  DeadCodeFinder deadCode_;
  /// The regions with several blocks, outermost first.
  std::vector<ir::Region*> branchingRegions_;
  std::unordered_set<ir::Value, ir::ValueHash> seenOperands_;
  /// Kept between folds for their memory.
  std::vector<ir::FoldResult> folded_;
  std::vector<ir::Value> replacements_;
  uint64_t operandsTouched_ = 0;
  uint64_t numOpsSeen_ = 0;
  bool hasFullBudget_ = false;
  bool hasChanged_ = false;
};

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
  if (config.listener != nullptr || config.maxRewrites || patterns.runsUserCode() ||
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
  return GreedyDriver(root, patterns, config).run(findScopes(root, patterns, config));
}

}  // namespace pdlvm
