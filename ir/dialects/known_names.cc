#include "pdlvm/ir/dialects/known_names.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/ir/dialects/stablehlo/rows.h"
#include "pdlvm/ir/dialects/upstream/table.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir {

bool isFullyKnownDialect(std::string_view dialect) {
  constexpr std::string_view kBuiltIn[] = {"arith", "builtin", "cf",         "chlo",     "func",
                                           "math",  "pdl",     "pdl_interp", "stablehlo"};
  return std::ranges::count(kBuiltIn, dialect) != 0 || upstream::hasDialect(dialect);
}

NameSet listKnownOperations(const Context& context) {
  NameSet names;
  for (const std::string_view name : context.getDefinedNames()) names.emplace(name);
  for (const std::string_view name : upstream::getOperationNames()) names.emplace(name);
  for (const std::string_view dialect : {"chlo", "sdy", "stablehlo"}) {
    for (const stablehlo::Row& row : stablehlo::getRows(dialect)) {
      for (std::string_view rest = row.names; !rest.empty();) {
        names.insert(fmt::format("{}.{}", dialect, takeUntil(rest, ' ')));
      }
    }
  }
  return names;
}

}  // namespace pdlvm::ir
