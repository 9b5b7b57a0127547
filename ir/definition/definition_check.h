#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// Checks one operation against its definition, `verify` function included, but not what its
/// blocks hold. It has a definition, and no null operands.
Status checkDefinition(const Operation& op);

/// `checkDefinition` for many operations of one context. Most have the name, properties and types
/// of an earlier one, and skip the checks that depend on nothing else.
class DefinitionChecker {
 public:
  Status check(const Operation& op) {
    Signature& slot = getSlot(op);
    if (!slot.matches(op)) return checkAndRemember(op, slot);
    return slot.isAllThatMatters && op.getNumRegions() + op.getNumSuccessors() == 0
               ? Status()
               : checkBeyondSignature(op);
  }

 private:
  struct Signature {
    static constexpr uint32_t kMaxValues = 5;

    bool matches(const Operation& op) const {
      if (name != op.getName() || properties != op.getProperties() ||
          numOperands != op.getNumOperands() || numResults != op.getNumResults()) {
        return false;
      }
      const Type* type = types.data();
      for (const OpOperand& operand : op.getOpOperands()) {
        if (*type++ != operand.get().getType()) return false;
      }
      for (uint32_t i = 0; i < numResults; ++i) {
        if (*type++ != op.getResult(i).getType()) return false;
      }
      return true;
    }

    OperationName name;
    Attribute properties;
    uint32_t numOperands = 0;
    uint32_t numResults = 0;
    /// The definition asks nothing else, but that there be no regions and no successors.
    bool isAllThatMatters = false;
    /// Of the operands, and then of the results.
    std::array<Type, kMaxValues> types;
  };

  Signature& getSlot(const Operation& op) {
    size_t hash = size_t{op.getName().id()} * 61 + HandleHash()(op.getProperties());
    if (op.getNumOperands() != 0) hash += 17 * HandleHash()(op.getOperand(0).getType());
    if (op.getNumResults() != 0) hash += 5 * HandleHash()(op.getResult(0).getType());
    return passed_[hash % passed_.size()];
  }

  static Status checkAndRemember(const Operation& op, Signature& slot);
  static Status checkBeyondSignature(const Operation& op);

  /// A direct-mapped cache.
  std::array<Signature, 256> passed_;
};

}  // namespace pdlvm::ir
