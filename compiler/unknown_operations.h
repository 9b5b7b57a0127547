#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/ir/dialects/known_names.h"
#include "pdlvm/ir/operation_name.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm {

/// Tells the names that are probably misspelt: those that a dialect lacks, although pdlvm knows
/// that dialect in full or from an included file.
class UnknownOperations {
 public:
  UnknownOperations(ir::Context& context, std::span<const ir::OperationName> included);

  /// A warning's message, or nothing.
  std::optional<Diagnostic> describe(std::string_view name);

 private:
  bool isKnownDialect(std::string_view dialect);

  ir::Context& context_;
  std::map<std::string, bool, std::less<>> isKnownDialect_;
  /// Empty until there is a warning.
  ir::NameSet known_;
};

}  // namespace pdlvm
