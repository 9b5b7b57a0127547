#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/analysis/explain/phrases.h"

/// Calls of hooks, spelled as an author would write them, with values for arguments.

namespace pdlvm::explain {

/// `Rank(tensor<4xf32>)`, or `(3 : i8) + (1 : i8)` where the language has an operator.
std::string spellCall(std::string_view hook, std::span<const Entity> arguments, bool isNegated,
                      const Inspector& inspector);

/// `HasOneUse(%sum) failed: it has 2 uses`. The reason is given where the arguments do not show it.
std::string describeFailedCall(std::string_view hook, std::span<const Entity> arguments,
                               bool isNegated, const Inspector& inspector);

/// The part of the IR that a call reaches, in words. Nothing for a call that is best shown as such.
std::optional<std::string> namePart(std::string_view hook, std::span<const Entity> arguments,
                                    const Inspector& inspector);

}  // namespace pdlvm::explain
