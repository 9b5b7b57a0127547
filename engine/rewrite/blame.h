#pragma once

#include <optional>
#include <span>

#include "pdlvm/engine/rewrite/pattern_set.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm {

/// Rewords what the verifier found after a driver ran `patterns`, so that it names the pattern
/// that last touched the operations at fault.
Diagnostic blamePatterns(ir::VerifyError broken, const PatternSet& patterns);
/// The same, but gives nothing if none of `patterns` is to blame.
std::optional<Diagnostic> tryBlamePatterns(const ir::VerifyError& broken,
                                           const PatternSet& patterns);

/// The same, where the `suspects` are known.
Diagnostic blamePatterns(const ir::VerifyError& broken, const PatternSet& patterns,
                         std::span<const PatternId> suspects);

/// The error for what a pattern did wrong while rewriting an operation. `deed` continues the words
/// "pattern X".
Diagnostic blamePattern(const PatternSet& patterns, PatternId id, std::string_view deed,
                        ir::OperationName root, ir::Location rootLocation);

/// The error of a matcher that gave up on `op`, which it takes out of `error`.
Diagnostic blameMatcher(const PatternSet& patterns, std::optional<vm::MatchError>& error,
                        const ir::Operation& op);

}  // namespace pdlvm
