#pragma once

#include "pdlvm/ir/storage/intrusive_list.h"

namespace pdlvm::ir {

class Block;
class Operation;

/// A list of blocks that belongs to an operation. The first block is the entry.
class Region {
 public:
  /// A region with no parent collects blocks for an operation that is yet to be made.
  explicit Region(Operation* parent = nullptr) : parent_(parent) {}
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region() = default;

  Operation* getParentOp() const { return parent_; }

  bool empty() const { return blocks_.first() == nullptr; }
  bool hasOneBlock() const { return !empty() && blocks_.first() == blocks_.last(); }
  /// Null if the region is empty.
  Block* getFirstBlock() const { return blocks_.first(); }
  Block* getLastBlock() const { return blocks_.last(); }
  /// Defined in `ir/block.h`.
  inline auto getBlocks() const;

  /// `block` is in no region. A null `position` is the end.
  void insertBefore(Block* position, Block* block);
  void pushBack(Block* block) { insertBefore(nullptr, block); }
  /// Unlinks `block` without erasing it.
  void remove(Block* block);
  /// Moves all blocks of `other` to the end of this region.
  void takeBlocks(Region& other);

 private:
  IntrusiveList<Block> blocks_;
  Operation* parent_;
};

}  // namespace pdlvm::ir
