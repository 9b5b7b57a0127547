#pragma once

#include <mlir/IR/Location.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/pattern_catalog.h"

namespace pdlvm {

/// What the patterns in bytecode have done in some runs. Keeping it costs next to nothing.
struct MlirHistory {
  void append(const MlirHistory& other) {
    llvm::append_range(rewrites, other.rewrites);
    llvm::append_range(touched, other.touched);
  }

  std::vector<PatternId> rewrites;
  /// The locations of the operations that they have created or changed.
  std::vector<std::pair<mlir::Location, PatternId>> touched;
};

}  // namespace pdlvm
