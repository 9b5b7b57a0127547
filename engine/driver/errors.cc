#include "pdlvm/engine/driver/errors.h"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "pdlvm/support/escape.h"

namespace pdlvm::driver {

Diagnostic blamePattern(const PatternCatalog& patterns, PatternId id, std::string_view message,
                        const Root& root) {
  Diagnostic error(patterns.getPosition(id),
                   fmt::format("pattern {} {}", patterns.describe(id), message));
  return error.addNote(root.position, fmt::format("while rewriting this '{}'", root.name));
}

Diagnostic blameMatcher(const PatternCatalog& patterns, std::optional<vm::MatchError>& error,
                        const Root& root) {
  const auto [pattern, message] = std::exchange(error, std::nullopt).value_or(vm::MatchError());
  if (pattern == nullptr) return {root.position, "the matcher " + message};
  return blamePattern(patterns, pattern->index, message, root);
}

Diagnostic blameForInvalidIr(Diagnostic error, const PatternCatalog& patterns,
                             std::span<const PatternId> suspects) {
  std::vector<std::string> names;
  names.reserve(suspects.size());
  for (const PatternId id : suspects) names.push_back(patterns.describe(id));

  error.message =
      fmt::format("pattern {} broke the IR: {}", fmt::join(names, " or "), error.message);
  for (size_t i = 0; i < suspects.size(); ++i) {
    if (SourcePosition position = patterns.getPosition(suspects[i]); position.line != 0) {
      error.addNote(std::move(position), fmt::format("pattern {} is here", names[i]));
    }
  }
  return error;
}

Diagnostic describeLateFailure(std::string_view hook) {
  const std::string where = hook.empty() ? "" : " in the hook " + quote(hook);
  return Diagnostic(fmt::format("failed{} after it had changed the IR", where));
}

}  // namespace pdlvm::driver
