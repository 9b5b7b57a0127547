#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pdlvm/frontend/drr/scope.h"

/// Turns constraints into PDLL. One that is among the known idioms calls the standard library, and
/// any other becomes a hook.

namespace pdlvm::drr {

/// The one type that a `TypeConstraint` admits, or else null.
ir::Type findOnlyType(File& file, const ods::Record& constraint);

/// The name of a PDLL constraint that means a `TypeConstraint` or an `AttrConstraint`. Empty if
/// anything satisfies that.
std::string nameConstraint(Scope& scope, const ods::Record& constraint);

/// A statement that requires `constraint`, whose C++ speaks of `self` as `$_self` and of
/// `arguments` as `$0` and so on.
std::string writeCondition(Scope& scope, const ods::Record& constraint,
                           const std::optional<Symbol>& self, const std::vector<Symbol>& arguments);

}  // namespace pdlvm::drr
