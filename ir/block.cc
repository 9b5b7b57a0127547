#include "ir/block.h"

#include <bit>
#include <memory>
#include <new>

#include "ir/context.h"

namespace pdlvm::ir {

Block* Block::create(Context& context) {
  return new (context.pool().allocate(sizeof(Block))) Block(context);
}

void Block::erase() {
  while (Operation* op = getLastOp()) op->erase();
  if (parent_ != nullptr) parent_->remove(this);
  destroy();
}

Value Block::addArgument(Type type, Location location) {
  Pool& pool = context_->pool();
  if (numArguments_ == 0 || std::has_single_bit(numArguments_)) {
    const size_t capacity = std::bit_ceil(size_t{numArguments_} + 1);
    auto* grown = static_cast<Value*>(pool.allocate(capacity * sizeof(Value)));
    std::uninitialized_copy_n(arguments_, numArguments_, grown);
    if (numArguments_ != 0) pool.release(arguments_, numArguments_ * sizeof(Value));
    arguments_ = grown;
  }
  auto* storage = new (pool.allocate(sizeof(ArgumentStorage)))
      ArgumentStorage(type, this, numArguments_, location);
  return *new (&arguments_[numArguments_++]) Value(storage);
}

void Block::numberOps() {
  uint32_t order = 0;
  for (Operation& op : getOps()) op.order_ = order++;
  isOrderKnown_ = true;
}

void Block::destroy() {
  Pool& pool = context_->pool();
  while (BlockOperand* use = getFirstUse()) use->set(nullptr);
  for (const Value argument : getArguments()) {
    argument.replaceAllUsesWith({});
    pool.release(argument.storage(), sizeof(ArgumentStorage));
  }
  if (numArguments_ != 0) pool.release(arguments_, std::bit_ceil(numArguments_) * sizeof(Value));
  pool.release(this, sizeof(Block));
}

}  // namespace pdlvm::ir
