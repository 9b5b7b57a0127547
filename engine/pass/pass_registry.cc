#include "pdlvm/engine/pass/pass_registry.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm {

void PassRegistry::registerPass(std::unique_ptr<Pass> prototype) {
  std::unique_ptr<const Pass>& slot = prototypes_[prototype->getArgument()];
  slot = std::move(prototype);
}

Result<std::unique_ptr<Pass>> PassRegistry::create(std::string_view argument) const {
  if (const auto found = prototypes_.find(argument); found != prototypes_.end()) {
    return found->second->clone();
  }
  Suggestion suggestion(argument);
  for (const auto& [name, prototype] : prototypes_) suggestion.consider(name);
  return Diagnostic(fmt::format("unknown pass '{}'{}", oneLine(argument), suggestion.text()));
}

}  // namespace pdlvm
