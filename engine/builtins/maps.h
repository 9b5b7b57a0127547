#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/engine/builtins/arrays.h"

namespace pdlvm::builtins {

/// The affine maps that only pick and reorder dimensions.
template <Host H>
class MapFunctions {
  using Attribute = H::Attribute;

  static Attribute make(Call<H> call, const Projection& projection) {
    return call.charge(H::makeProjection(call.context(), projection),
                       projection.results.size() * sizeof(vm::Word));
  }

  static std::optional<uint32_t> readRank(Attribute rank) {
    const int64_t number = Numbers<H>::readInt64(rank).value_or(-1);
    if (number < 0 || std::cmp_greater(number, kMaxListSize)) return std::nullopt;
    return static_cast<uint32_t>(number);
  }

  static Attribute identityMap(Call<H> call, Attribute rank) {
    const std::optional<uint32_t> numDims = readRank(rank);
    if (!numDims) return {};
    Projection projection{*numDims, std::vector<int64_t>(*numDims)};
    std::iota(projection.results.begin(), projection.results.end(), 0);
    return make(call, projection);
  }

  static Attribute projectionMap(Call<H> call, Attribute rank, Attribute dimensions) {
    const std::optional<uint32_t> numDims = readRank(rank);
    std::optional<std::vector<int64_t>> results = ArrayFunctions<H>::readIntegers(call, dimensions);
    if (!numDims || !results || !areDistinctIndices(*results, *numDims)) return {};
    return make(call, {*numDims, std::move(*results)});
  }

  static Found<Attribute> mapDimensions(Call<H> call, Attribute map) {
    if (!H::isAffineMap(map)) return std::nullopt;
    const std::optional<Projection> projection = H::asProjection(map);
    return projection ? ArrayFunctions<H>::makeIntegers(call, projection->results) : Attribute();
  }

  template <bool InOrder>
  static Verdict isPermutation(Call<H> /*call*/, Attribute map) {
    if (!H::isAffineMap(map)) return std::nullopt;
    const std::optional<Projection> projection = H::asProjection(map);
    return projection && projection->results.size() == projection->numDims &&
           areDistinctIndices(projection->results, projection->numDims) &&
           (!InOrder || std::ranges::is_sorted(projection->results));
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<identityMap>("IdentityMap"),
      constraint<projectionMap>("ProjectionMap"),
      constraint<mapDimensions>("MapDimensions"),
      constraint<isPermutation<true>>("IsIdentityMap"),
      constraint<isPermutation<false>>("IsPermutationMap"),
  };
};

}  // namespace pdlvm::builtins
