#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "pdlvm/engine/builtins/number_attributes.h"

namespace pdlvm::builtins {

/// A pattern's `Region` comes as two arguments: its operation, and its index there.
template <Host H>
std::optional<RegionRef<H>> readRegion(typename H::Operation op, typename H::Attribute index) {
  const std::optional<size_t> place = Numbers<H>::readIndex(index, H::numRegions(op));
  if (!place) return std::nullopt;
  return RegionRef<H>{op, static_cast<uint32_t>(*place)};
}

/// Looking into regions, out of them, and at successors.
template <Host H>
class BodyFunctions {
  using Attribute = H::Attribute;
  using Operation = H::Operation;
  using Value = H::Value;

  static Verdict isEmptyRegion(Call<H> /*call*/, Operation op, Attribute index) {
    const auto region = readRegion<H>(op, index);
    return region ? Verdict(H::isRegionEmpty(op, region->index)) : std::nullopt;
  }

  static Found<List<Value>> arguments(Call<H> call, Operation op, Attribute index) {
    const auto region = readRegion<H>(op, index);
    if (!region) return std::nullopt;
    if (H::isRegionEmpty(op, region->index)) return List<Value>();
    return List<Value>::make(call.arena(), H::numArguments(*region),
                             [&](uint32_t i) { return H::argument(*region, i); });
  }

  static Found<Operation> terminator(Call<H> /*call*/, Operation op, Attribute index) {
    const auto region = readRegion<H>(op, index);
    if (!region) return std::nullopt;
    return H::hasOneBlock(*region) ? H::lastOp(*region) : Operation();
  }

  /// It stops at the first other operation, so a long block costs no more than the list.
  static Verdict hasOnlyOps(Call<H> /*call*/, Operation op, Attribute index, List<Operation> ops) {
    const auto region = readRegion<H>(op, index);
    if (!region) return std::nullopt;
    if (!H::hasOneBlock(*region)) return false;
    for (Operation each = H::firstOp(*region); each; each = H::nextOp(each)) {
      if (std::ranges::count(ops.words(), vm::toWord(each)) == 0) return false;
    }
    return true;
  }

  /// Other threads may be at work on what is around an isolated operation.
  static Operation parent(Call<H> /*call*/, Operation op) {
    return H::isIsolated(op) ? Operation() : H::parentOp(op);
  }

  static Attribute numSuccessors(Call<H> call, Operation op) {
    return Numbers<H>::makeCount(call, H::numSuccessors(op));
  }

  static Verdict sameSuccessor(Call<H> /*call*/, Operation a, Attribute i, Operation b,
                               Attribute j) {
    const std::optional<uint32_t> first = Numbers<H>::readIndex(i, H::numSuccessors(a));
    const std::optional<uint32_t> second = Numbers<H>::readIndex(j, H::numSuccessors(b));
    if (!first || !second) return std::nullopt;
    return H::successor(a, *first) == H::successor(b, *second);
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<isEmptyRegion>("IsEmptyRegion"),
      constraint<arguments>("Arguments"),
      constraint<terminator>("Terminator"),
      constraint<hasOnlyOps>("HasOnlyOps"),
      constraint<parent>("Parent"),
      constraint<numSuccessors>("NumSuccessors"),
      constraint<sameSuccessor>("SameSuccessor"),
  };
};

}  // namespace pdlvm::builtins
