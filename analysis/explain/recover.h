#pragma once

#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/frontend/matcher/questions.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::explain {

/// For each pattern of a unit that has been linked against `context`, the checks that lie on every
/// path to its `record`, as tests with no location.
///
/// A pattern cannot match unless they pass. It may still fail if they do: what can be reached in
/// several ways, as the code after a `not` can, leaves no test.
std::vector<std::vector<matcher::Test>> recoverTests(const bytecode::Unit& unit,
                                                     ir::Context& context,
                                                     matcher::Questions& questions);

}  // namespace pdlvm::explain
