#pragma once

#include <optional>

#include "pdlvm/engine/rewrite/pattern_set.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm {

/// Rewords what the verifier found after a driver ran `patterns`, so that it names the pattern
/// that last touched the operations at fault.
Diagnostic blamePatterns(ir::VerifyError broken, const PatternSet& patterns);
/// The same, but gives nothing if none of `patterns` is to blame.
std::optional<Diagnostic> tryBlamePatterns(const ir::VerifyError& broken,
                                           const PatternSet& patterns);

}  // namespace pdlvm
