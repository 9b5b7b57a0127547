#pragma once

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

/// A region that custom syntax only names, as in `applies stablehlo.add`. It applies one operation
/// to its two arguments, and yields the result.
struct ImpliedBody {
  void build(Region& region, Location location) const;

  OperationName applied;
  OperationName terminator;
  /// Of the arguments and the result.
  Type type;
};

}  // namespace pdlvm::ir
