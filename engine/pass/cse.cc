#include "pdlvm/engine/pass/cse.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "pdlvm/engine/pass/equivalence.h"
#include "pdlvm/ir/analysis/dominance.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/definition/effects.h"
#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm {
namespace {

using ir::Block;
using ir::Operation;

/// A stack of operations in which the newest one of each kind can be found.
class KnownOps {
 public:
  struct Entry {
    Operation* op;
    /// The number of regions that are open around the one that holds `op`.
    size_t depth;
    uint64_t hash;
    /// One more than the index of the next older entry with this hash, or 0.
    size_t older = 0;
  };

  size_t size() const { return entries_.size(); }

  void push(Entry entry) {
    entry.older = std::exchange(newest_[entry.hash], entries_.size() + 1);
    entries_.push_back(entry);
  }

  void truncate(size_t size) {
    for (; entries_.size() > size; entries_.pop_back()) {
      newest_[entries_.back().hash] = entries_.back().older;
    }
  }

  const Entry* find(const Operation& op, uint64_t hash) const {
    const auto found = newest_.find(hash);
    for (size_t at = found != newest_.end() ? found->second : 0; at != 0;) {
      const Entry& entry = entries_[at - 1];
      if (isEquivalent(*entry.op, op)) return &entry;
      at = entry.older;
    }
    return nullptr;
  }

 private:
  std::vector<Entry> entries_;
  tsl::robin_map<uint64_t, size_t> newest_;
};

/// Searches each region's flow graph depth first, and knows the operations of the blocks on the
/// path from the entry, which has all dominators on it. Of equivalent operations there, only the
/// newest can dominate: an older one that did would dominate that too, and would have replaced it.
class Eliminator {
 public:
  void run(Operation& root) {
    if (root.getNumRegions() != 0) openRegion(root.getRegion(0));
    while (!frames_.empty()) advance();
    for (Operation* op : redundant_) op->erase();
  }

 private:
  struct PathStep {
    Block* block;
    /// The size of `known_` before the block.
    size_t numKnown;
    uint32_t nextSuccessor = 0;
  };

  /// A region that is open.
  struct Frame {
    ir::Region* region;
    /// The outermost frame whose values may be used here.
    size_t firstVisible = 0;
    /// Whether a value may be used before it is defined.
    bool isGraph = false;
    /// Ends with the current block.
    std::vector<PathStep> path;
    /// The operation that is being visited, or that holds it. Null at the end of a block.
    Operation* op = nullptr;
    /// Only for a region of several blocks.
    std::unique_ptr<ir::DominatorTree> dominators;
  };

  /// Goes on in the innermost region, up to the start or the end of a region or a block.
  void advance() {
    Frame& frame = frames_.back();
    for (; frame.op != nullptr && frame.op->getNumRegions() == 0;
         frame.op = frame.op->getNextNode()) {
      simplify(*frame.op);
    }
    if (frame.op != nullptr) {
      openRegion(frame.op->getRegion(0));
    } else if (!frame.path.empty()) {
      followEdgeOrRetreat(frame);
    } else {
      closeRegion();
    }
  }

  void followEdgeOrRetreat(Frame& frame) {
    PathStep& step = frame.path.back();
    const Operation* last = step.block->getLastOp();
    if (frame.dominators && last != nullptr && step.nextSuccessor < last->getNumSuccessors()) {
      enterBlock(frame, last->getSuccessor(step.nextSuccessor++));
    } else {
      known_.truncate(step.numKnown);
      frame.path.pop_back();
    }
  }

  void enterBlock(Frame& frame, Block* block) {
    if (frame.dominators && !visited_.insert(block).second) return;
    frame.path.push_back({block, known_.size()});
    frame.op = block->getFirstOp();
  }

  void openRegion(ir::Region& region) {
    const ir::Operation& owner = *region.getParentOp();
    const bool isClosed = frames_.empty() || owner.mightHaveTrait(ir::Trait::kIsolatedFromAbove);
    frames_.push_back({&region, isClosed ? frames_.size() : frames_.back().firstVisible});
    if (region.empty()) return;
    Frame& frame = frames_.back();
    frame.isGraph = region.hasOneBlock() && owner.mightHaveTrait(ir::Trait::kGraphRegions);
    if (!region.hasOneBlock()) frame.dominators = std::make_unique<ir::DominatorTree>(region);
    enterBlock(frame, region.getFirstBlock());
  }

  void closeRegion() {
    ir::Region* region = frames_.back().region;
    frames_.pop_back();
    Operation& owner = *region->getParentOp();
    if (region != &owner.getRegions().back()) {
      openRegion(*(region + 1));
    } else if (!frames_.empty()) {
      simplify(owner);
      frames_.back().op = owner.getNextNode();
    }
  }

  static bool isCandidate(const Operation& op) {
    const auto isSimple = [](const ir::Region& each) { return each.empty() || each.hasOneBlock(); };
    return !op.hasTrait(ir::Trait::kTerminator) && std::ranges::all_of(op.getRegions(), isSimple) &&
           ir::isMemoryEffectFree(op);
  }

  void simplify(Operation& op) {
    if (ir::isTriviallyDead(op)) {
      redundant_.push_back(&op);
    } else if (isCandidate(op)) {
      replaceOrRemember(op);
    }
  }

  void replaceOrRemember(Operation& op) {
    const uint64_t hash = hashForEquivalence(op);
    if (Operation* existing = findAvailable(op, hash)) {
      replace(op, *existing);
      return;
    }
    known_.push({&op, frames_.size() - 1, hash});
    if (!frames_.back().isGraph) return;
    for (const ir::Value operand : op.getOperands()) usedByKnown_.insert(operand.storage());
  }

  Operation* findAvailable(const Operation& op, uint64_t hash) const {
    const KnownOps::Entry* entry = known_.find(op, hash);
    if (entry == nullptr || entry->depth < frames_.back().firstVisible) return nullptr;
    const Frame& home = frames_[entry->depth];
    const bool dominates = !home.dominators || home.dominators->dominates(entry->op->getBlock(),
                                                                          home.path.back().block);
    return dominates ? entry->op : nullptr;
  }

  void replace(Operation& op, Operation& existing) {
    for (uint32_t i = 0; i < op.getNumResults(); ++i) {
      if (usedByKnown_.contains(op.getResult(i).storage())) {
        replaceUsesByUnknownOps(op.getResult(i), existing.getResult(i));
      } else {
        op.getResult(i).replaceAllUsesWith(existing.getResult(i));
      }
    }
    if (op.useEmpty()) redundant_.push_back(&op);
    if (existing.getLoc().isUnknown()) existing.setLoc(op.getLoc());
  }

  /// In a graph a user can come first. Once known it must keep its operands, which it is found by.
  void replaceUsesByUnknownOps(ir::Value from, ir::Value to) const {
    std::vector<ir::OpOperand*> uses;
    const Operation* user = nullptr;
    bool isKnown = false;
    for (ir::OpOperand& use : from.getUses()) {
      if (std::exchange(user, use.getOwner()) != use.getOwner()) {
        isKnown = isCandidate(*user) && findAvailable(*user, hashForEquivalence(*user)) != nullptr;
      }
      if (!isKnown) uses.push_back(&use);
    }
    for (ir::OpOperand* use : uses) use->set(to);
  }

  std::vector<Frame> frames_;
  KnownOps known_;
  tsl::robin_set<const Block*, ir::PointerHash> visited_;
  /// The operands of the operations that became known in graph regions.
  tsl::robin_set<const ir::ValueStorage*, ir::PointerHash> usedByKnown_;
  /// Unused, and inner ones first. As in MLIR they stay to the end, and keep their operands alive.
  std::vector<Operation*> redundant_;
};

}  // namespace

void eliminateCommonSubexpressions(Operation& root) { Eliminator().run(root); }

}  // namespace pdlvm
