#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/support/result.h"

/// A unit's debug section holds the tests of each of its patterns, with their source positions.
/// `docs/bytecode.md` has the layout.

namespace pdlvm::rule {

std::string writeDebugSection(const RuleSet& set);

/// The tests of each pattern, interned in `questions`. They are fit to be evaluated, but not to be
/// lowered again. The bytes are not trusted.
Result<std::vector<std::vector<Test>>> readDebugSection(std::string_view bytes,
                                                        Questions& questions);

}  // namespace pdlvm::rule
