#pragma once

#include <cstdint>

namespace pdlvm {

/// Spreads evenly spaced numbers, such as addresses and ids, evenly over the high bits.
constexpr uint64_t scatter(uint64_t number) {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return number * kGoldenRatio;
}

}  // namespace pdlvm
