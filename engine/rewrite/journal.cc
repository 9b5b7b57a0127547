#include "pdlvm/engine/rewrite/journal.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

#include "pdlvm/engine/rewrite/provenance.h"

namespace pdlvm {

bool Journal::undoAttempt(Rewriter& rewriter) {
  if (!changed_.empty()) {
    const std::unordered_set<ir::Operation*> created(created_.begin(), created_.end());
    if (!std::ranges::all_of(changed_, [&](ir::Operation* op) { return created.contains(op); })) {
      return false;
    }
  }
  for (ir::Operation* op : std::views::reverse(created_)) {
    if (!op->isRetired()) rewriter.eraseOp(op);
  }
  return true;
}

void Journal::mark(ir::Operation& op) const {
  op.driverState().origin = provenance::withLast(op.driverState().origin, origin_);
}

void Journal::markChanged(ir::Operation* op) {
  if (op == nullptr) return;
  mark(*op);
  changed_.push_back(op);
}

void Journal::notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) {
  mark(*op);
  (previous.isSet() ? changed_ : created_).push_back(op);
  ForwardingListener::notifyOperationInserted(op, previous);
}

void Journal::notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) {
  markChanged(block->getParentOp());
  if (previous.isSet()) markChanged(previous.region->getParentOp());
  ForwardingListener::notifyBlockInserted(block, previous);
}

void Journal::notifyOperationModified(ir::Operation* op) {
  markChanged(op);
  ForwardingListener::notifyOperationModified(op);
}

void Journal::notifyOperationErased(ir::Operation* op) {
  changed_.push_back(op);
  // If this leaves a block without its terminator or a symbol missing, the parent takes the blame.
  if (op->getNextNode() == nullptr || op->hasTrait(ir::Trait::kSymbol)) {
    if (ir::Operation* parent = op->getParentOp()) mark(*parent);
  }
  ForwardingListener::notifyOperationErased(op);
}

void Journal::notifyBlockErased(ir::Block* block) {
  markChanged(block->getParentOp());
  ForwardingListener::notifyBlockErased(block);
}

}  // namespace pdlvm
