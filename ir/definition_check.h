#pragma once

#include <array>
#include <cstdint>

#include "ir/operation.h"
#include "support/result.h"

namespace pdlvm::ir {

/// Checks one operation against its definition, `verify` function included, but not what its
/// blocks hold. It has a definition, and no null operands.
Status checkDefinition(const Operation& op);

/// `checkDefinition` for many operations of one context. Most have the name, properties and types
/// of an earlier one, and skip the checks that depend on nothing else.
class DefinitionChecker {
 public:
  Status check(const Operation& op);

 private:
  struct Signature {
    static constexpr uint32_t kMaxValues = 5;

    OperationName name;
    Attribute properties;
    uint32_t numOperands = 0;
    uint32_t numValues = 0;
    /// Of the operands, and then of the results.
    std::array<Type, kMaxValues> types;
  };

  /// A direct-mapped cache.
  std::array<Signature, 256> passed_;
};

}  // namespace pdlvm::ir
