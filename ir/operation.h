#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/location.h"
#include "pdlvm/ir/operation_name.h"
#include "pdlvm/ir/region.h"
#include "pdlvm/ir/storage/indexed_range.h"
#include "pdlvm/ir/value.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm::ir {

/// A use of a block as an operation's successor.
class BlockOperand : public UseBase<BlockOperand, Block> {
 public:
  explicit BlockOperand(Operation* owner) : owner_(owner) {}

  Operation* getOwner() const { return owner_; }
  Block* get() const { return target(); }
  /// Defined in `ir/block.h`.
  inline void set(Block* block);
  BlockOperand* getNextUse() const { return UseBase::getNextUse(); }
  uint32_t getOperandNumber() const;

 private:
  Operation* owner_;
};

/// What an operation is made from. It only refers to its lists, so it costs nothing to fill.
struct OperationState {
  OperationName name;
  Location location;
  std::span<const Value> operands;
  std::span<const Type> types;
  /// Null if there are none. Usually a dictionary, but an unknown operation may have anything.
  Attribute properties;
  /// Null if there are none.
  DictionaryAttr attributes;
  std::span<Block* const> successors;
  uint32_t numRegions = 0;
};

/// One operation, in one allocation:
///
///     results, last first | Operation | operands | [ControlHeader | successors | regions]
///
/// so that going from an operand to the name of its definition touches neighbouring memory.
class Operation {
 public:
  /// Words that the rewrite drivers keep in each operation, to spare themselves hash tables.
  struct DriverState {
    /// One more than the position in the driver's worklist or table; 0 when not in it.
    uint32_t worklistSlot = 0;
    /// The patterns that made or changed the operation, for blame. 0 if none has.
    uint32_t origin = 0;
  };

  /// Makes exactly what `state` says, in no block. `OpBuilder` also applies the op's definition.
  static Operation* create(const OperationState& state);

  Operation(const Operation&) = delete;
  Operation& operator=(const Operation&) = delete;
  ~Operation() = default;

  /// Unlinks the operation and destroys it with all that it holds. Remaining uses become null.
  void erase();

  /// Unlinks the operation from its block and its operands, and marks it as erased, but keeps its
  /// memory until `erase`. Whoever still holds it can thus ask `isRetired`.
  void retire();
  bool isRetired() const { return isRetired_; }

  OperationName getName() const { return name_; }

  // Unlike those of the name, these three take the operation for unknown if its definition is only
  // assumed and it does not fit. They then take time in proportion to its size.
  const OpDefinition* getDefinition() const { return fits() ? name_.getDefinition() : nullptr; }
  bool hasTrait(Trait trait) const { return name_.hasTrait(trait) && fits(); }
  bool mightHaveTrait(Trait trait) const { return name_.mightHaveTrait(trait) || !fits(); }

  Context& getContext() const { return name_.getContext(); }
  Location getLoc() const { return location_; }
  void setLoc(Location location) { location_ = location; }

  /// An error at this operation that reads `'dialect.name' op <message>`.
  Diagnostic error(std::string_view message) const;
  SourcePosition getPosition() const { return location_.getPosition(getContext()); }

  uint32_t getNumOperands() const { return numOperands_; }
  OpOperand& getOpOperand(uint32_t index) const {
    assert(index < numOperands_);
    if (isSpilled()) [[unlikely]] {
      return spilledOperands()[index];
    }
    return inlineOperands()[index];
  }
  Value getOperand(uint32_t index) const { return getOpOperand(index).get(); }
  // NOLINTNEXTLINE(readability-make-member-function-const): it changes the operation.
  void setOperand(uint32_t index, Value value) { getOpOperand(index).set(value); }
  void setOperands(std::span<const Value> values);
  using OpOperandRange = IndexedRange<Operation, OpOperand&, &Operation::getOpOperand>;
  OpOperandRange getOpOperands() const { return {this, 0, numOperands_}; }
  using OperandRange = IndexedRange<Operation, Value, &Operation::getOperand>;
  OperandRange getOperands() const { return {this, 0, numOperands_}; }

  uint32_t getNumResults() const { return numResults_; }
  Value getResult(uint32_t index) const {
    assert(index < numResults_);
    return Value(reinterpret_cast<ValueStorage*>(address()) - 1 - index);
  }
  using ResultRange = IndexedRange<Operation, Value, &Operation::getResult>;
  ResultRange getResults() const { return {this, 0, numResults_}; }
  /// Whether no result is used.
  bool useEmpty() const {
    for (uint32_t i = 0; i < numResults_; ++i) {
      if (!getResult(i).useEmpty()) return false;
    }
    return true;
  }

  Attribute getProperties() const { return properties_; }
  void setProperties(Attribute properties) { properties_ = properties; }
  /// The properties. Under an assumed definition an operation stays as it was read, so if it has
  /// none, this is its attribute dictionary.
  Attribute getInherentAttrs() const {
    return !properties_ && name_.isAssumed() ? attributes_ : properties_;
  }
  DictionaryAttr getDiscardableAttrs() const { return attributes_; }
  void setDiscardableAttrs(DictionaryAttr attributes) { attributes_ = attributes; }

  /// Looks among the properties first, then in the attribute dictionary. Null if absent.
  Attribute getAttr(StringAttr name) const { return findAttr(name); }
  Attribute getAttr(std::string_view name) const { return findAttr(name); }
  template <class View>
  View getAttrOfType(std::string_view name) const {
    return getAttr(name).dynCast<View>();
  }
  /// Sets a property if the attribute is inherent or already is one. A null `value` removes it.
  void setAttr(StringAttr name, Attribute value);

  uint32_t getNumSuccessors() const { return hasControl_ ? control()->numSuccessors : 0; }
  std::span<BlockOperand> getBlockOperands() const {
    return {reinterpret_cast<BlockOperand*>(control() + (hasControl_ ? 1 : 0)), getNumSuccessors()};
  }
  Block* getSuccessor(uint32_t index) const {
    assert(index < getNumSuccessors());
    return getBlockOperands()[index].get();
  }
  using SuccessorRange = IndexedRange<Operation, Block*, &Operation::getSuccessor>;
  SuccessorRange getSuccessors() const { return {this, 0, getNumSuccessors()}; }

  uint32_t getNumRegions() const { return hasControl_ ? control()->numRegions : 0; }
  std::span<Region> getRegions() const {
    if (!hasControl_) return {};
    return {reinterpret_cast<Region*>(getBlockOperands().data() + control()->numSuccessors),
            control()->numRegions};
  }
  Region& getRegion(uint32_t index) const {
    assert(index < getNumRegions());
    return getRegions()[index];
  }

  Block* getBlock() const { return block_; }
  Operation* getPrevNode() const { return prev_; }
  Operation* getNextNode() const { return next_; }
  /// These three are defined in `ir/block.h`.
  inline Region* getParentRegion() const;
  inline Operation* getParentOp() const;
  /// Both are in one block. Constant time, plus amortised logarithmic time for each insertion.
  inline bool isBeforeInBlock(const Operation* other) const;

  /// Whether `other` is this operation or lies within it.
  bool isAncestor(const Operation* other) const;

  DriverState& driverState() { return driverState_; }

 private:
  friend class Block;
  friend class IntrusiveList<Operation>;

  /// Present only if there are successors or regions, which most operations lack.
  struct ControlHeader {
    uint32_t numSuccessors;
    uint32_t numRegions;
  };

  explicit Operation(const OperationState& state);

  std::byte* address() const { return reinterpret_cast<std::byte*>(const_cast<Operation*>(this)); }
  /// The room after the operation holds its operands, or else a pointer to them.
  static size_t sizeOfRoom(size_t capacity) {
    return capacity != 0 ? capacity * sizeof(OpOperand) : sizeof(void*);
  }
  bool isSpilled() const { return numOperands_ > inlineCapacity_; }
  OpOperand* inlineOperands() const {
    return reinterpret_cast<OpOperand*>(address() + sizeof(Operation));
  }
  SpilledOperand*& spilledOperands() const {
    return *reinterpret_cast<SpilledOperand**>(address() + sizeof(Operation));
  }
  ControlHeader* control() const {
    return reinterpret_cast<ControlHeader*>(address() + sizeof(Operation) +
                                            sizeOfRoom(inlineCapacity_));
  }

  template <class Name>
  Attribute findAttr(Name name) const {
    Attribute found = properties_.dynCast<DictionaryAttr>().lookup(name);
    if (!found) found = attributes_.lookup(name);
    return found ? found : name_.getAssumedDefaults().lookup(name);
  }

  bool fits() const { return !name_.isAssumed() || fitsAssumedDefinition(); }
  bool fitsAssumedDefinition() const;

  static size_t allocationSize(size_t results, size_t operands, size_t successors, size_t regions);
  void initOperands(std::span<const Value> values);
  void releaseOperands();
  void dropReferences();
  /// The operation is in no block, and its regions are empty.
  void destroy();

  // What matching reads comes first, next to the results.
  OperationName name_;
  uint32_t numOperands_ = 0;
  uint32_t numResults_;
  /// Rises along the block, but may be 0 until it is asked for.
  uint32_t order_ = 0;
  uint8_t inlineCapacity_;
  bool hasControl_;
  bool isRetired_ = false;
  Operation* next_ = nullptr;
  Attribute properties_;
  DictionaryAttr attributes_;
  Operation* prev_ = nullptr;
  Block* block_ = nullptr;
  Location location_;
  DriverState driverState_;
};

inline Operation* OpOperand::getOwner() const {
  if (tag() == SpilledOperand::kTag) return static_cast<const SpilledOperand*>(this)->owner;
  return reinterpret_cast<Operation*>(const_cast<OpOperand*>(this) - tag()) - 1;
}

/// Starts loading an operation with its first result and operands. Any address will do. GCC takes
/// a function like this for one with no effect, and drops the call unless it is inlined.
[[gnu::always_inline]] inline void prefetch(const void* op) {
  const uintptr_t start = reinterpret_cast<uintptr_t>(op) - sizeof(ValueStorage);
  __builtin_prefetch(reinterpret_cast<const void*>(start));
  __builtin_prefetch(reinterpret_cast<const void*>(start + 64));
  __builtin_prefetch(reinterpret_cast<const void*>(start + 128));
}

/// For a loop over a block. Operations mostly lie in memory in the order in which they were parsed.
[[gnu::always_inline]] inline void prefetchAhead(const Operation* op) {
  prefetch(reinterpret_cast<const void*>(reinterpret_cast<uintptr_t>(op) + 4096));
}

}  // namespace pdlvm::ir
