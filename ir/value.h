#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>

#include "pdlvm/ir/location.h"
#include "pdlvm/ir/storage/use_list.h"
#include "pdlvm/ir/types.h"

namespace pdlvm::ir {

class Block;
class Operation;
class OpOperand;

/// The storage of an operation's result, and the first part of a block argument's.
struct ValueStorage : UseList<OpOperand> {
  explicit ValueStorage(Type type, uint32_t definerId = 0, uint32_t index = 0)
      : type(type), definerId(definerId), index(index) {}

  Type type;
  /// The id of the defining operation's name, which matching asks for most. 0 for a block argument.
  uint32_t definerId;
  uint32_t index;
};

struct ArgumentStorage : ValueStorage {
  ArgumentStorage(Type type, Block* owner, uint32_t index, Location location)
      : ValueStorage(type, 0, index), owner(owner), location(location) {}

  Block* owner;
  Location location;
};

class Value;

/// A use of a value by an operation. Operands are the larger part of most IR, so one that lies in
/// its operation's own allocation has its number as its tag, and no pointer to its owner.
class OpOperand : public UseBase<OpOperand, ValueStorage> {
 public:
  using UseBase::UseBase;

  Value get() const;
  void set(Value value);
  OpOperand* getNextUse() const { return UseBase::getNextUse(); }
  /// Defined in `ir/operation.h`.
  inline Operation* getOwner() const;
  uint32_t getOperandNumber() const;
};

/// An operand in a list of its own, which an operation gets if it has many or has gained some.
struct SpilledOperand : OpOperand {
  static constexpr uintptr_t kTag = kMaxTag;

  explicit SpilledOperand(Operation* owner) : OpOperand(kTag), owner(owner) {}

  Operation* owner;
};

/// An SSA value: an operation's result or a block's argument. A nullable, pointer-sized handle.
class Value {
 public:
  Value() = default;
  explicit Value(ValueStorage* storage) : storage_(storage) {}

  explicit operator bool() const { return storage_ != nullptr; }
  friend bool operator==(Value, Value) = default;
  ValueStorage* storage() const { return storage_; }

  Type getType() const { return storage_->type; }
  void setType(Type type) const { storage_->type = type; }

  /// Null for a block argument.
  Operation* getDefiningOp() const {
    // Results lie before their operation, last first.
    return isBlockArgument() ? nullptr : reinterpret_cast<Operation*>(storage_ + getIndex() + 1);
  }
  bool isBlockArgument() const { return storage_->definerId == 0; }
  /// The block that has the value as an argument, or that holds its defining operation.
  Block* getParentBlock() const;
  /// The position among the operation's results or the block's arguments.
  uint32_t getIndex() const { return storage_->index; }

  Location getLoc() const;
  /// Only for a block argument.
  void setLoc(Location location) const { argument()->location = location; }

  /// Newest first.
  auto getUses() const {
    return LinkedRange<OpOperand, &OpOperand::getNextUse>(storage_->getFirstUse());
  }
  bool useEmpty() const { return storage_->getFirstUse() == nullptr; }
  bool hasOneUse() const { return !useEmpty() && storage_->getFirstUse()->getNextUse() == nullptr; }

  /// `replacement` may be null, which leaves the users with null operands.
  void replaceAllUsesWith(Value replacement) const {
    if (replacement == *this) return;
    while (OpOperand* use = storage_->getFirstUse()) use->set(replacement);
  }

 private:
  ArgumentStorage* argument() const {
    assert(isBlockArgument());
    return static_cast<ArgumentStorage*>(storage_);
  }

  ValueStorage* storage_ = nullptr;
};

struct ValueHash {
  size_t operator()(Value value) const {
    return reinterpret_cast<uintptr_t>(value.storage()) / alignof(ValueStorage);
  }
};

inline Value OpOperand::get() const { return Value(target()); }
inline void OpOperand::set(Value value) { retarget(value.storage()); }

}  // namespace pdlvm::ir
