#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "pdlvm/ir/context.h"

/// What pdlvm can say of a name that has no definition.

namespace pdlvm::ir {

using NameSet = std::set<std::string, std::less<>>;

/// Whether pdlvm knows every operation of `dialect` by itself, so that any other name is a mistake.
bool isFullyKnownDialect(std::string_view dialect);

/// The operations that `context` defines, or would on their first use. It takes about a
/// millisecond.
NameSet listKnownOperations(const Context& context);

}  // namespace pdlvm::ir
