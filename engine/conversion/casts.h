#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"

namespace pdlvm {

inline constexpr std::string_view kUnrealizedCast = "builtin.unrealized_conversion_cast";

/// Bypasses each chain of unrealized casts that ends in the types it began with, and erases those
/// of `casts` that nothing else uses. Gives the others.
std::vector<ir::Operation*> reconcileUnrealizedCasts(std::span<ir::Operation* const> casts);

/// Does that for all unrealized casts inside `root`.
void reconcileUnrealizedCasts(ir::Operation& root);

}  // namespace pdlvm
