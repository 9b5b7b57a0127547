#include "pdlvm/engine/builtins/library.h"

#include <algorithm>
#include <string_view>

namespace pdlvm::builtins {

std::optional<vm::Hook> findHook(std::span<const Topic> topics, const bytecode::Import& import) {
  constexpr std::string_view kPrefix = "pdlvm.";
  if (!import.name.starts_with(kPrefix)) return std::nullopt;
  const std::string_view name = std::string_view(import.name).substr(kPrefix.size());
  const Roles role =
      import.role == bytecode::HookRole::kRewrite ? Roles::kRewrite : Roles::kConstraint;
  for (const Topic topic : topics) {
    const auto found = std::ranges::find(topic, name, &Builtin::name);
    if (found == topic.end() || (found->roles != role && found->roles != Roles::kBoth)) continue;
    return vm::Hook{{found->arguments.begin(), found->arguments.end()},
                    {found->results.begin(), found->results.end()},
                    found->call,
                    found->roles != Roles::kRewrite};
  }
  return std::nullopt;
}

}  // namespace pdlvm::builtins
