#pragma once

#include <cstddef>
#include <cstdint>

namespace pdlvm::ir {

/// For tables that index by the low bits of a hash, which evenly spaced addresses would share.
struct PointerHash {
  size_t operator()(const void* pointer) const {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return (reinterpret_cast<uintptr_t>(pointer) * kGoldenRatio) >> 32U;
  }
};

}  // namespace pdlvm::ir
