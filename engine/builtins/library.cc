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
                    found->roles != Roles::kRewrite ? vm::Effects::kPure : vm::Effects::kAny,
                    found->indexesRange};
  }
  return std::nullopt;
}

std::optional<vm::Hook> findScalarHook(Topic topic, bytecode::Import import,
                                       bool (*isNumber)(vm::Word attribute)) {
  import.name.replace(0, bytecode::kScalarHookPrefix.size(), "pdlvm.");
  std::optional<vm::Hook> hook = findHook({&topic, 1}, import);
  if (!hook) return hook;
  hook->call = [isNumber, kinds = hook->arguments, inner = hook->call](const vm::HookCall& call) {
    for (size_t i = 0; i < kinds.size(); ++i) {
      if (kinds[i] == bytecode::Kind::kAttribute && !isNumber(call.arguments[i])) {
        return call.leaveUnanswered();
      }
    }
    return inner(call);
  };
  return hook;
}

}  // namespace pdlvm::builtins
