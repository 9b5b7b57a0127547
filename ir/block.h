#pragma once

#include <cassert>
#include <cstdint>
#include <span>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/region.h"
#include "pdlvm/ir/storage/intrusive_list.h"
#include "pdlvm/ir/storage/use_list.h"
#include "pdlvm/ir/value.h"

namespace pdlvm::ir {

/// A list of operations, with arguments. Its uses are the successor slots that lead to it.
class Block : public UseList<BlockOperand> {
 public:
  /// A block with no arguments, in no region.
  static Block* create(Context& context);

  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block() = default;

  /// Unlinks the block and destroys it with its operations. Remaining uses become null.
  void erase();

  /// Unlinks the block and marks it as erased, but keeps its memory until `erase`.
  void retire();
  bool isRetired() const { return isRetired_; }

  Context& getContext() const { return *context_; }
  Region* getParent() const { return parent_; }
  Operation* getParentOp() const { return parent_ != nullptr ? parent_->getParentOp() : nullptr; }
  Block* getPrevNode() const { return prev_; }
  Block* getNextNode() const { return next_; }
  bool isEntryBlock() const { return parent_ != nullptr && prev_ == nullptr; }

  std::span<const Value> getArguments() const { return {arguments_, numArguments_}; }
  uint32_t getNumArguments() const { return numArguments_; }
  Value getArgument(uint32_t index) const {
    assert(index < numArguments_);
    return arguments_[index];
  }
  Value addArgument(Type type, Location location);

  bool empty() const { return ops_.first() == nullptr; }
  /// Null if the block is empty.
  Operation* getFirstOp() const { return ops_.first(); }
  Operation* getLastOp() const { return ops_.last(); }
  auto getOps() const { return LinkedRange<Operation, &Operation::getNextNode>(ops_.first()); }

  /// `op` is in no block. A null `position` is the end.
  void insertBefore(Operation* position, Operation* op) {
    assert(op->block_ == nullptr && (position == nullptr || position->block_ == this));
    op->order_ = position == nullptr ? orderAtEnd() : 0;
    ops_.insertBefore(position, op);
    op->block_ = this;
  }
  void pushBack(Operation* op) { insertBefore(nullptr, op); }
  /// Unlinks `op` without erasing it.
  void remove(Operation* op) {
    assert(op->block_ == this);
    ops_.remove(op);
    op->block_ = nullptr;
  }

  /// Newest first. The owner of each is the terminator of a predecessor.
  auto getUses() const {
    return LinkedRange<BlockOperand, &BlockOperand::getNextUse>(getFirstUse());
  }
  bool hasNoPredecessors() const { return getFirstUse() == nullptr; }

 private:
  friend class IntrusiveList<Block>;
  friend class Operation;
  friend class Region;

  explicit Block(Context& context) : context_(&context) {}

  /// The order number for one more operation, or 0. It spares a parsed block a pass of its own.
  uint32_t orderAtEnd() const {
    constexpr uint32_t kGap = 1024;
    if (empty()) return kGap;
    const uint32_t last = getLastOp()->order_;
    return last != 0 && last < UINT32_MAX - kGap ? last + kGap : 0;
  }
  /// Gives `op` an order number, and renumbers as many neighbours as it takes to make room.
  static void numberAround(Operation* op);
  /// The block is empty and in no region.
  void destroy();

  IntrusiveList<Operation> ops_;
  Block* prev_ = nullptr;
  Block* next_ = nullptr;
  Region* parent_ = nullptr;
  Context* context_;
  /// Has room for `numArguments_` rounded up to a power of two.
  Value* arguments_ = nullptr;
  uint32_t numArguments_ = 0;
  bool isRetired_ = false;
};

inline auto Region::getBlocks() const {
  return LinkedRange<Block, &Block::getNextNode>(blocks_.first());
}

inline void BlockOperand::set(Block* block) { retarget(block); }

inline Region* Operation::getParentRegion() const {
  return block_ != nullptr ? block_->getParent() : nullptr;
}

inline Operation* Operation::getParentOp() const {
  return block_ != nullptr ? block_->getParentOp() : nullptr;
}

inline bool Operation::isBeforeInBlock(const Operation* other) const {
  assert(block_ != nullptr && block_ == other->block_);
  if (order_ == 0) Block::numberAround(const_cast<Operation*>(this));
  if (other->order_ == 0) Block::numberAround(const_cast<Operation*>(other));
  return order_ < other->order_;
}

}  // namespace pdlvm::ir
