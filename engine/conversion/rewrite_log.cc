#include "pdlvm/engine/conversion/rewrite_log.h"

#include <algorithm>
#include <new>
#include <ranges>

#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

template <class Use>
change::UseName nameOf(const Use* use) {
  if (use == nullptr) return {};
  return {use->getOwner(), use->getOperandNumber()};
}

/// Null if there is no such use, as may be if a pattern went around the rewriter.
template <class Use>
Use* findUse(change::UseName name) {
  if (name.owner == nullptr) return nullptr;
  const auto pick = [&](auto uses) {
    return name.number < uses.size() ? &uses[name.number] : nullptr;
  };
  if constexpr (std::same_as<Use, ir::OpOperand>) {
    return pick(name.owner->getOpOperands());
  } else {
    return pick(name.owner->getBlockOperands());
  }
}

template <class Use, class Target>
void putBack(const change::UsePlace<Target>& place) {
  Use* use = findUse<Use>(place.use);
  if (use == nullptr) return;
  Use* newer = findUse<Use>(place.newer);
  if (newer != nullptr && newer->get() == place.target) {
    use->setAfter(*newer);
  } else {
    use->set(place.target);
  }
}

/// Puts back the use that `entry` saved, if it is of that kind.
void putBackAny(const Change& entry) {
  if (const auto* operand = std::get_if<change::SavedUse<ir::Value>>(&entry)) {
    putBack<ir::OpOperand>(*operand->place);
  } else if (const auto* successor = std::get_if<change::SavedUse<ir::Block*>>(&entry)) {
    putBack<ir::BlockOperand>(*successor->place);
  }
}

void unlink(ir::Operation* op) {
  if (op->getBlock() != nullptr) op->getBlock()->remove(op);
}

void unlink(ir::Block* block) {
  if (block->getParent() != nullptr) block->getParent()->remove(block);
}

void moveAll(ir::Block& from, ir::Block& to) {
  for (ir::Operation& op : from.getOps()) {
    ir::prefetchAhead(&op);
    from.remove(&op);
    to.pushBack(&op);
  }
}

}  // namespace

class RewriteLog::Undo {
 public:
  Undo(RewriteLog& log, Leftovers& leftovers) : log_(log), leftovers_(leftovers) {}

  void operator()(const change::CreatedOp& entry) const {
    unlink(entry.op);
    leftovers_.ops.push_back(entry.op);
  }
  void operator()(const change::CreatedCast& entry) const {
    if (!entry.mapped->empty()) log_.mapping_.removeCast(*entry.mapped);
    (*this)(change::CreatedOp{entry.op});
  }
  void operator()(const change::MovedOp& entry) const {
    unlink(entry.op);
    entry.previous->block->insertBefore(entry.previous->before, entry.op);
  }
  void operator()(const change::MovedBody& entry) const { moveAll(*entry.to, *entry.from); }
  void operator()(const change::CreatedBlock& entry) const {
    ++log_.blockEpoch_;
    unlink(entry.block);
    leftovers_.blocks.push_back(entry.block);
  }
  void operator()(const change::MovedBlock& entry) const {
    ++log_.blockEpoch_;
    unlink(entry.block);
    entry.previous->region->insertBefore(entry.previous->before, entry.block);
  }
  void operator()(const change::ErasedBlock& entry) const {
    (*this)(change::MovedBlock{entry.block, entry.previous});
  }
  void operator()(const change::ReplacedOp& entry) const {
    for (const ir::Value result : entry.op->getResults()) {
      if (log_.mapping_.getLink(result) == ValueMapping::Link::kReplacedWithOp) {
        log_.mapping_.removeReplacement(result);
      }
    }
    log_.records_.get(entry.op).marks &= ~OpRecords::kReplaced;
  }
  void operator()(const change::ReplacedValue& entry) const {
    log_.mapping_.removeReplacement(entry.value);
  }
  void operator()(const change::IgnoredOp& entry) const {
    log_.records_.get(entry.op).marks &= ~OpRecords::kIgnored;
  }
  void operator()(const change::ModifiedOp& /*entry*/) const {}
  template <class Target>
  void operator()(const change::SavedUse<Target>& entry) const {
    putBackAny(entry);
  }
  void operator()(const change::SavedOp& entry) const {
    ir::Operation& op = *entry.op;
    op.setLoc(entry.fields->location);
    op.setProperties(entry.fields->properties);
    op.setDiscardableAttrs(entry.fields->attributes);
    if (op.getNumOperands() != entry.fields->numOperands) {
      op.setOperands(std::vector<ir::Value>(entry.fields->numOperands));
    }
    for (ir::OpOperand& use : op.getOpOperands()) use.set({});
    for (ir::BlockOperand& use : op.getBlockOperands()) use.set(nullptr);
  }
  void operator()(const change::SavedType& entry) const { entry.value.setType(entry.type); }

 private:
  RewriteLog& log_;
  Leftovers& leftovers_;
};

RewriteLog::Leftovers RewriteLog::undoTo(size_t size) {
  Leftovers leftovers;
  for (size_t i = changes_.size(); i > size; --i) {
    std::visit(Undo(*this, leftovers), changes_[i - 1]);
    changes_.truncate(i - 1);
  }
  std::erase_if(pending_, [&](const Modification& each) { return each.begin >= size; });
  return leftovers;
}

void RewriteLog::clear() {
  changes_.truncate(0);
  details_.reset();
  pending_.clear();
  ++blockEpoch_;
}

template <class T>
const T* RewriteLog::store(const T& value) {
  return new (details_.allocate(sizeof(T))) T(value);
}

void RewriteLog::addCast(ir::Operation* cast, ValueMapping::Values mapped) {
  add(change::CreatedCast{cast, store(mapped)});
}

void RewriteLog::ignoreContents(const ir::Operation& op) {
  ir::walkPreOrder(op, [&](ir::Operation& nested) {
    if (records_.has(&nested, OpRecords::kIgnored)) return;
    records_.get(&nested).marks |= OpRecords::kIgnored;
    add(change::IgnoredOp{&nested});
  });
}

template <class Use>
void RewriteLog::saveUse(Use& use) {
  using Target = decltype(use.get());
  const Use* newer = use.get() ? use.getPrevUse() : nullptr;
  add(change::SavedUse<Target>{
      store(change::UsePlace<Target>{nameOf(&use), use.get(), nameOf(newer)})});
}

void RewriteLog::setUse(ir::OpOperand& use, ir::Value value) {
  saveUse(use);
  use.set(value);
  savePendingOps();
}

void RewriteLog::setUse(ir::BlockOperand& use, ir::Block* block) {
  saveUse(use);
  use.set(block);
  savePendingOps();
}

void RewriteLog::moveBody(ir::Block* from, ir::Block* to) {
  add(change::MovedBody{from, to});
  moveAll(*from, *to);
}

void RewriteLog::unlinkBlock(ir::Block* block) {
  ++blockEpoch_;
  add(change::ErasedBlock{block,
                          store(ir::BlockInsertPoint{block->getParent(), block->getNextNode()})});
  unlink(block);
}

/// The saved place of a use holds only if the lists are, when it is undone, as they were when it
/// was saved. So whenever one is saved, all operations that may change unseen are saved too. Their
/// uses are taken out one by one, as if that were the change, and then put back.
void RewriteLog::savePendingOps() {
  const size_t begin = size();
  const auto takeOut = [&](auto uses) {
    for (auto& use : uses) {
      if (!use.get()) continue;
      saveUse(use);
      use.set({});
    }
  };
  for (const Modification& each : pending_) {
    takeOut(each.op->getOpOperands());
    takeOut(each.op->getBlockOperands());
  }
  for (size_t i = size(); i > begin; --i) putBackAny(changes_[i - 1]);

  for (const Modification& each : pending_) {
    ir::Operation* op = each.op;
    add(change::SavedOp{
        op, store(change::OpFields{op->getLoc(), op->getProperties(), op->getDiscardableAttrs(),
                                   op->getNumOperands()})});
    for (const ir::Value result : op->getResults())
      add(change::SavedType{result, result.getType()});
  }
}

void RewriteLog::startModification(ir::Operation* op) {
  pending_.push_back({op, size(), 0});
  savePendingOps();
  pending_.back().end = size();
}

bool RewriteLog::endModification(ir::Operation* op, bool isCancelled) {
  const auto newestFirst = std::views::reverse(pending_);
  const auto found = std::ranges::find(newestFirst, op, &Modification::op);
  if (found == newestFirst.end()) return false;
  const Modification modification = *found;
  if (isCancelled && pending_.size() == 1 && modification.end == size()) {
    undoTo(modification.begin);
    return true;
  }
  pending_.erase(std::next(found).base());
  if (isCancelled) {
    restoreValues(modification);
  } else {
    add(change::ModifiedOp{op, true});
  }
  return true;
}

/// Later entries are in the way of an undo. So this is one more change in place, which the newest
/// saved state of the operation covers.
void RewriteLog::restoreValues(const Modification& modification) {
  ir::Operation* op = modification.op;
  Leftovers none;
  for (size_t i = modification.end; i > modification.begin; --i) {
    const Change& entry = changes_[i - 1];
    const auto* saved = std::get_if<change::SavedOp>(&entry);
    const auto* type = std::get_if<change::SavedType>(&entry);
    const auto* operand = std::get_if<change::SavedUse<ir::Value>>(&entry);
    const auto* successor = std::get_if<change::SavedUse<ir::Block*>>(&entry);
    if ((saved != nullptr && saved->op == op) ||
        (type != nullptr && type->value.getDefiningOp() == op) ||
        (operand != nullptr && operand->place->use.owner == op) ||
        (successor != nullptr && successor->place->use.owner == op)) {
      std::visit(Undo(*this, none), entry);
    }
  }
}

void RewriteLog::notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) {
  if (previous.isSet()) {
    add(change::MovedOp{op, store(previous)});
  } else {
    add(change::CreatedOp{op});
  }
}

void RewriteLog::notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) {
  ++blockEpoch_;
  if (previous.isSet()) {
    add(change::MovedBlock{block, store(previous)});
  } else {
    add(change::CreatedBlock{block});
  }
}

void RewriteLog::notifyMatchFailure(ir::Location location, std::string_view reason) {
  failureReason_ = reason;
  if (next_ != nullptr) next_->notifyMatchFailure(location, reason);
}

}  // namespace pdlvm
