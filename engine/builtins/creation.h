#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/engine/builtins/bodies.h"

namespace pdlvm::builtins {

/// What a rewrite makes and changes beyond the VM's own instructions.
template <Host H>
class CreationFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;
  using Type = H::Type;
  using Value = H::Value;

  static List<Value> beginBlock(Call<H> call, Operation op, Attribute index, List<Type> types) {
    const auto region = readRegion<H>(op, index);
    if (!region || !H::isRegionEmpty(op, region->index)) return {};
    H::beginBlock(call.rewriter(), *region, types.toVector());
    return List<Value>::make(call.arena(), types.size(),
                             [&](uint32_t i) { return H::argument(*region, i); });
  }

  static bool endBlock(Call<H> call, Operation op) {
    if (!H::parentOp(op)) return false;
    H::insertAfter(call.rewriter(), op);
    return true;
  }

  static Operation remake(Call<H> call, Operation op, List<Value> operands, List<Type> types) {
    const RegionRef<H> place = H::insertionRegion(call.rewriter());
    if (!place.op || operands.size() > kMaxListSize || types.size() > kMaxListSize) return {};
    // Only the pattern's author could tell which group has grown or shrunk.
    if ((H::operandSegments(op) && operands.size() != H::numOperands(op)) ||
        (H::resultSegments(op) && types.size() != H::numResults(op))) {
      call.fail(
          "cannot change the number of operands or results of an operation that has segment "
          "sizes; create it by its name");
      return {};
    }
    if (H::numSuccessors(op) != 0 &&
        (H::parentOp(op) != place.op || H::regionNumber(op) != place.index)) {
      return {};
    }
    return H::remake(call.host(), op, operands.toVector(), types.toVector());
  }

  static bool setOperand(Call<H> call, Operation op, Attribute index, Value value) {
    const std::optional<uint32_t> place = Numbers<H>::readIndex(index, H::numOperands(op));
    if (!place) return false;
    if (H::operand(op, *place) != value) H::setOperand(call.rewriter(), op, *place, value);
    return true;
  }

 public:
  static constexpr Builtin kAll[] = {
      rewrite<beginBlock>("BeginBlock"),
      rewrite<endBlock>("EndBlock"),
      rewrite<remake>("Remake"),
      rewrite<setOperand>("SetOperand"),
  };
};

}  // namespace pdlvm::builtins
