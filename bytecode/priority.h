#pragma once

#include <compare>
#include <cstdint>
#include <tuple>

namespace pdlvm::bytecode {

/// Decides which of two patterns is tried first: the lesser. Everything that orders patterns
/// compares these.
struct Priority {
  /// What settles a comparison.
  enum class Criterion : uint8_t { kBenefit, kSize, kOrder };

  /// At equal benefit, a C++ pattern goes before any in bytecode. As in upstream, one for a given
  /// root goes before one for any.
  static constexpr Priority ofNative(uint32_t benefit, bool hasRoot, uint64_t order = 0) {
    return {benefit, hasRoot ? UINT32_MAX : UINT32_MAX - 1, order};
  }

  constexpr Criterion decidedBy(const Priority& other) const {
    if (benefit != other.benefit) return Criterion::kBenefit;
    return size != other.size ? Criterion::kSize : Criterion::kOrder;
  }

  friend constexpr bool operator==(const Priority&, const Priority&) = default;
  friend constexpr std::strong_ordering operator<=>(const Priority& a, const Priority& b) {
    return std::tie(b.benefit, b.size, a.order) <=> std::tie(a.benefit, a.size, b.order);
  }

  uint32_t benefit = 0;
  /// The number of operations that the pattern matches.
  uint32_t size = 0;
  /// Its place in the source.
  uint64_t order = 0;
};

}  // namespace pdlvm::bytecode
