#pragma once

#include <tsl/robin_map.h>

#include <cstdint>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm::explain {

/// Why the greedy driver erases an operation before it offers it to any pattern.
enum class Death : uint8_t {
  kUnused,
  /// The driver gets to the users first only if it goes bottom up.
  kUsedByDead,
  kInsideDead,
  kUnreachable,
};

using DeadOperations = tsl::robin_map<const ir::Operation*, Death, ir::PointerHash>;

/// The operations inside `root` that are dead as the IR stands.
DeadOperations findDeadOperations(const ir::Operation& root);

}  // namespace pdlvm::explain
