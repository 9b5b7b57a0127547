#pragma once

#include <optional>

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm::ir {

struct VerifyError {
  Diagnostic diagnostic;
  /// The operation at fault, or the one whose regions are.
  Operation* op;
};

/// Checks `root` and all that it holds: structure, agreement with the op definitions, symbols,
/// isolation and dominance. Of an unknown operation it asks only what holds for every operation.
std::optional<VerifyError> verify(Operation& root);

}  // namespace pdlvm::ir
