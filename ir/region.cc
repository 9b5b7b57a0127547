#include "pdlvm/ir/region.h"

#include "pdlvm/ir/block.h"

namespace pdlvm::ir {

void Region::insertBefore(Block* position, Block* block) {
  assert(block->parent_ == nullptr && (position == nullptr || position->parent_ == this));
  blocks_.insertBefore(position, block);
  block->parent_ = this;
}

void Region::remove(Block* block) {
  assert(block->parent_ == this);
  blocks_.remove(block);
  block->parent_ = nullptr;
}

void Region::takeBlocks(Region& other) {
  for (Block& block : other.getBlocks()) {
    other.remove(&block);
    pushBack(&block);
  }
}

}  // namespace pdlvm::ir
