#pragma once

#include <string>

#include "pdlvm/analysis/explain/evaluator.h"

namespace pdlvm::explain {

/// What `test` expected and what it found, as in `operand 1 is defined by arith.muli, expected
/// arith.constant`. The evaluator is at the moment at which the test failed.
std::string describeFailure(const rule::Test& test, Evaluator& evaluator);

}  // namespace pdlvm::explain
