#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/engine/vm/frame.h"

/// The errors that name a pattern.

namespace pdlvm::driver {

/// The operation that a pattern was offered. It may be gone by now.
struct Root {
  std::string_view name;
  SourcePosition position;
};

/// `message` continues the words "pattern X".
Diagnostic blamePattern(const PatternCatalog& patterns, PatternId id, std::string_view message,
                        const Root& root);

/// For a matcher that gave up. Takes the error out of `error`.
Diagnostic blameMatcher(const PatternCatalog& patterns, std::optional<vm::MatchError>& error,
                        const Root& root);

/// Rewords the verifier's `error`, so that it names the patterns that may have caused it.
Diagnostic blameForInvalidIr(Diagnostic error, const PatternCatalog& patterns,
                             std::span<const PatternId> suspects);

/// Continues the words "pattern X". The hook's name is empty for a C++ pattern.
Diagnostic describeLateFailure(std::string_view hook);

}  // namespace pdlvm::driver
