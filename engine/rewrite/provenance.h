#pragma once

#include <array>
#include <cstdint>

/// What `Operation::DriverState::origin` holds: the first and the last pattern that made or changed
/// the operation. Either may be why it is invalid, since replacing one of its operands changes it.
///
/// A *mark* is one more than the index of a pattern, or 0 for none. A word holds one mark, or two
/// that are small enough.

namespace pdlvm::provenance {

inline constexpr uint32_t kIsPair = uint32_t{1} << 31U;
inline constexpr unsigned kPairBits = 15;

/// The first and the last mark, which may be the same.
constexpr std::array<uint32_t, 2> unpack(uint32_t word) {
  if ((word & kIsPair) == 0) return {word, word};
  return {(word - kIsPair) >> kPairBits, word % (1U << kPairBits)};
}

constexpr uint32_t withLast(uint32_t word, uint32_t mark) {
  const uint32_t first = unpack(word)[0];
  if (first == 0 || ((first | mark) >> kPairBits) != 0) return mark;
  return kIsPair | (first << kPairBits) | mark;
}

}  // namespace pdlvm::provenance
