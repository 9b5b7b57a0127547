#include <utility>
#include <vector>

#include "pdlvm/ir/mapping.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::ir {
namespace {

/// Copies in two steps, since a value may be used before it is defined: first the structure, then
/// the operands. The copies stay apart from the source until both are done, so a region may be
/// cloned into itself.
class Cloner {
 public:
  explicit Cloner(IRMapping& mapping) : mapping_(mapping) {}

  Operation* copyOp(const Operation& op) {
    types_.clear();
    for (const Value result : op.getResults()) types_.push_back(result.getType());
    successors_.clear();
    for (Block* block : op.getSuccessors()) successors_.push_back(mapping_.lookupOrDefault(block));
    Operation* copy = Operation::create(
        {op.getName(), op.getLoc(), std::vector<Value>(op.getNumOperands()), types_,
         op.getProperties(), op.getDiscardableAttrs(), successors_, op.getNumRegions()});
    mapping_.map(&op, copy);
    for (uint32_t i = 0; i < op.getNumResults(); ++i) {
      mapping_.map(op.getResult(i), copy->getResult(i));
    }
    copies_.emplace_back(&op, copy);
    return copy;
  }

  void copyContents(const Operation& op, const Operation& copy) {
    copyBlocks(op, copy);
    walkPreOrder(op, [&](const Operation& nested) { copyBlocks(nested, *place(nested)); });
  }

  void copyRegion(const Region& region, Region& copy) {
    copyBlocks(region, copy);
    for (const Block& block : region.getBlocks()) {
      for (const Operation& op : block.getOps()) copyContents(op, *place(op));
    }
  }

  void setOperands() {
    for (const auto& [op, copy] : copies_) {
      for (uint32_t i = 0; i < op->getNumOperands(); ++i) {
        copy->setOperand(i, mapping_.lookupOrDefault(op->getOperand(i)));
      }
    }
  }

 private:
  Operation* place(const Operation& op) {
    Operation* copy = copyOp(op);
    mapping_.lookupOrNull(op.getBlock())->pushBack(copy);
    return copy;
  }

  void copyBlocks(const Operation& op, const Operation& copy) {
    for (uint32_t i = 0; i < op.getNumRegions(); ++i)
      copyBlocks(op.getRegion(i), copy.getRegion(i));
  }

  void copyBlocks(const Region& region, Region& copy) {
    for (const Block& block : region.getBlocks()) {
      Block* added = Block::create(block.getContext());
      copy.pushBack(added);
      mapping_.map(&block, added);
      for (const Value argument : block.getArguments()) {
        if (mapping_.lookupOrNull(argument)) continue;
        mapping_.map(argument, added->addArgument(argument.getType(), argument.getLoc()));
      }
    }
  }

  IRMapping& mapping_;
  /// In pre-order.
  std::vector<std::pair<const Operation*, Operation*>> copies_;
  std::vector<Type> types_;
  std::vector<Block*> successors_;
};

void announceContents(OpBuilder::Listener& listener, const Operation& root) {
  const auto announceBlocks = [&](const Operation& op) {
    for (const Region& region : op.getRegions()) {
      for (Block& block : region.getBlocks()) listener.notifyBlockInserted(&block, {});
    }
  };
  announceBlocks(root);
  walkPreOrder(root, [&](Operation& op) {
    listener.notifyOperationInserted(&op, {});
    announceBlocks(op);
  });
}

}  // namespace

Operation* OpBuilder::clone(const Operation& op, IRMapping& mapping) {
  Cloner cloner(mapping);
  Operation* copy = cloner.copyOp(op);
  cloner.copyContents(op, *copy);
  cloner.setOperands();
  insert(copy);
  if (listener_ != nullptr) announceContents(*listener_, *copy);
  return copy;
}

Operation* OpBuilder::clone(const Operation& op) {
  IRMapping mapping;
  return clone(op, mapping);
}

Operation* OpBuilder::cloneWithoutRegions(const Operation& op, IRMapping& mapping) {
  Cloner cloner(mapping);
  Operation* copy = cloner.copyOp(op);
  cloner.setOperands();
  return insert(copy);
}

Operation* OpBuilder::cloneWithoutRegions(const Operation& op) {
  IRMapping mapping;
  return cloneWithoutRegions(op, mapping);
}

void OpBuilder::cloneRegionBefore(const Region& region, BlockInsertPoint where,
                                  IRMapping& mapping) {
  Region copy;
  Cloner cloner(mapping);
  cloner.copyRegion(region, copy);
  cloner.setOperands();
  for (Block& block : copy.getBlocks()) {
    copy.remove(&block);
    where.region->insertBefore(where.before, &block);
    if (listener_ == nullptr) continue;
    listener_->notifyBlockInserted(&block, {});
    for (Operation& op : block.getOps()) {
      listener_->notifyOperationInserted(&op, {});
      announceContents(*listener_, op);
    }
  }
}

void OpBuilder::cloneRegionBefore(const Region& region, BlockInsertPoint where) {
  IRMapping mapping;
  cloneRegionBefore(region, where, mapping);
}

}  // namespace pdlvm::ir
