#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <cstdint>

#include "pdlvm/support/hash.h"

namespace pdlvm::bytecode {

/// Keeps neighbours in memory near each other in a table, so that a pass over a large function
/// stays in the cache. No block or value takes less than 16 bytes.
struct AddressHash {
  size_t operator()(const void* address) const {
    const auto bits = reinterpret_cast<uintptr_t>(address);
    return (bits >> 4U) + (scatter(bits >> 12U) >> 32U);
  }
};

/// From a block, or the storage of a value.
template <class T>
using AddressMap = tsl::robin_map<const void*, T, AddressHash>;

}  // namespace pdlvm::bytecode
