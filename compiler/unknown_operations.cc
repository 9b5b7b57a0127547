#include "pdlvm/compiler/unknown_operations.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm {

UnknownOperations::UnknownOperations(ir::Context& context,
                                     std::span<const ir::OperationName> included)
    : context_(context) {
  for (const ir::OperationName name : included) isKnownDialect_.emplace(name.getDialect(), true);
}

bool UnknownOperations::isKnownDialect(std::string_view dialect) {
  const auto found = isKnownDialect_.find(dialect);
  if (found != isKnownDialect_.end()) return found->second;
  return isKnownDialect_.emplace(dialect, ir::isFullyKnownDialect(dialect)).first->second;
}

std::optional<Diagnostic> UnknownOperations::describe(std::string_view name) {
  const std::string_view dialect = ir::dialectOf(name);
  if (!isKnownDialect(dialect) || context_.getOperationName(name).getDefinition() != nullptr) {
    return std::nullopt;
  }
  if (known_.empty()) known_ = ir::listKnownOperations(context_);
  Suggestion suggestion(name);
  for (auto each = known_.lower_bound(dialect); each != known_.end() && each->starts_with(dialect);
       ++each) {
    suggestion.consider(*each);
  }
  return suggestion.addTo(Diagnostic(
      fmt::format("the dialect `{}` has no operation `{}`", oneLine(dialect), oneLine(name))));
}

}  // namespace pdlvm
