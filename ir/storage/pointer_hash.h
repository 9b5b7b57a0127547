#pragma once

#include <cstddef>
#include <cstdint>

#include "pdlvm/support/hash.h"

namespace pdlvm::ir {

/// For tables that index by the low bits of a hash, which evenly spaced addresses would share.
struct PointerHash {
  size_t operator()(const void* pointer) const {
    return scatter(reinterpret_cast<uintptr_t>(pointer)) >> 32U;
  }
};

}  // namespace pdlvm::ir
