#pragma once

#include "pdlvm/engine/builtins/number_attributes.h"

namespace pdlvm::builtins {

/// Uses, blocks, parents and operands.
template <Host H>
class StructureFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;
  using Value = H::Value;

  static bool hasOneUse(Call<H> /*call*/, Value value) { return H::hasOneUse(value); }
  static bool isUnused(Call<H> /*call*/, Value value) { return H::isUnused(value); }
  static bool isBlockArgument(Call<H> /*call*/, Value value) { return !H::definingOp(value); }
  static Found<Operation> definingOp(Call<H> /*call*/, Value value) { return H::definingOp(value); }
  static bool sameValue(Call<H> /*call*/, Value a, Value b) { return a == b; }
  static bool inSameBlock(Call<H> /*call*/, Operation a, Operation b) {
    return H::inSameBlock(a, b);
  }
  static Attribute opName(Call<H> /*call*/, Operation op) { return H::nameAsString(op); }

  static Found<Attribute> parentName(Call<H> /*call*/, Operation op) {
    const Operation parent = H::parentOp(op);
    return parent ? H::nameAsString(parent) : Attribute();
  }

  static Attribute numRegions(Call<H> call, Operation op) {
    return Numbers<H>::makeCount(call, H::numRegions(op));
  }

  static List<Value> operands(Call<H> call, Operation op) {
    return List<Value>::make(call.arena(), H::numOperands(op),
                             [&](uint32_t i) { return H::operand(op, i); });
  }

  /// Which operations the next two functions take. Both look at the first two operands.
  enum class Count : bool { kTwo, kTwoOrMore };

  static bool has(Count count, Operation op) {
    return count == Count::kTwo ? H::numOperands(op) == 2 : H::numOperands(op) >= 2;
  }

  template <Count Needed>
  static Found<List<Value>> distinctOperands(Call<H> call, Operation op) {
    if (!has(Needed, op)) return List<Value>();
    return List<Value>::make(call.arena(), H::operand(op, 0) == H::operand(op, 1) ? 1 : 2,
                             [&](uint32_t i) { return H::operand(op, i); });
  }

  template <Count Needed>
  static Found<Value> otherOperand(Call<H> /*call*/, Operation op, Value operand) {
    if (!has(Needed, op)) return Value();
    if (H::operand(op, 0) == operand) return H::operand(op, 1);
    return H::operand(op, 1) == operand ? H::operand(op, 0) : Value();
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<hasOneUse>("HasOneUse"),
      constraint<isUnused>("IsUnused"),
      constraint<isBlockArgument>("IsBlockArgument"),
      constraint<definingOp>("DefiningOp"),
      constraint<sameValue>("SameValue"),
      constraint<inSameBlock>("InSameBlock"),
      constraint<opName>("OpName"),
      constraint<parentName>("ParentName"),
      constraint<numRegions>("NumRegions"),
      constraint<operands>("Operands"),
      constraint<distinctOperands<Count::kTwo>>("DistinctOperands"),
      constraint<otherOperand<Count::kTwo>>("OtherOperand"),
      constraint<distinctOperands<Count::kTwoOrMore>>("DistinctLeadingOperands"),
      constraint<otherOperand<Count::kTwoOrMore>>("OtherLeadingOperand"),
  };
};

}  // namespace pdlvm::builtins
