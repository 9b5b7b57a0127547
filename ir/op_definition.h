#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "ir/attributes.h"

namespace pdlvm::ir {

enum class Trait : uint8_t {
  /// Has no effect but its results, so it is dead when they are unused.
  kPure,
  /// Has no effects of its own, only those of the operations in its regions.
  kRecursivelyPure,
  kCommutative,
  kTerminator,
  kIsolatedFromAbove,
  /// In its regions, a value may be used before it is defined.
  kGraphRegions,
  kNoTerminator,
  kSingleBlock,
  kSymbol,
  kSymbolTable,
  /// The attribute `operandSegmentSizes` gives the size of each operand group.
  kAttrSizedOperands,
  /// The attribute `resultSegmentSizes` gives the size of each result group.
  kAttrSizedResults,
};

class Traits {
 public:
  constexpr Traits() = default;
  constexpr Traits(std::initializer_list<Trait> traits) {
    for (const Trait trait : traits) add(trait);
  }

  constexpr void add(Trait trait) { bits_ |= 1U << static_cast<unsigned>(trait); }
  constexpr bool has(Trait trait) const {
    return (bits_ & (1U << static_cast<unsigned>(trait))) != 0;
  }

 private:
  uint32_t bits_ = 0;
};

enum class Arity : uint8_t { kSingle, kOptional, kVariadic };

/// A named run of operands or results.
struct ValueGroup {
  std::string name;
  Arity arity = Arity::kSingle;
};

/// An attribute that is part of the operation's meaning, and is stored among its properties.
struct AttributeDefinition {
  StringAttr name;
  bool optional = false;
  /// Filled in when the operation is made without the attribute.
  Attribute defaultValue;
};

/// All that is known of one operation, within one context.
struct OpDefinition {
  std::string name;
  Traits traits;
  std::vector<ValueGroup> operands;
  std::vector<ValueGroup> results;
  std::vector<AttributeDefinition> attributes;
};

}  // namespace pdlvm::ir
