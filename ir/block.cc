#include "pdlvm/ir/block.h"

#include <bit>
#include <memory>
#include <new>

#include "pdlvm/ir/context.h"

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

void Block::retire() {
  if (parent_ != nullptr) parent_->remove(this);
  isRetired_ = true;
}

void Block::numberAround(Operation* op) {
  // The window lies between two numbered operations, or the ends of the block.
  Operation* first = op;
  Operation* last = op;
  uint64_t count = 1;
  for (uint64_t wanted = 1;; wanted = 2 * count) {
    const auto takes = [&](const Operation* next, uint64_t share) {
      return next != nullptr && (next->order_ == 0 || count < share);
    };
    for (const uint64_t half = (count + wanted) / 2; takes(first->prev_, half); ++count) {
      first = first->prev_;
    }
    for (; takes(last->next_, wanted); ++count) {
      last = last->next_;
      prefetchAhead(last);
    }

    const uint64_t low = first->prev_ != nullptr ? first->prev_->order_ : 0;
    const uint64_t high = last->next_ != nullptr ? last->next_->order_ : UINT32_MAX;
    const uint64_t stride = (high - low) / (count + 1);
    // A larger window must leave wider gaps, so that it is rarely needed again.
    const bool isWhole = first->prev_ == nullptr && last->next_ == nullptr;
    if (!isWhole && stride < (uint64_t{1} << (std::bit_width(count) / 2))) continue;

    for (uint64_t i = 1; i <= count; ++i, first = first->next_) {
      first->order_ = static_cast<uint32_t>(low + (i * stride));
    }
    return;
  }
}

void Block::destroy() {
  assert(empty() && parent_ == nullptr);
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
