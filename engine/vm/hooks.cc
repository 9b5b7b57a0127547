#include "pdlvm/engine/vm/hooks.h"

namespace pdlvm::vm {

const Hook* findHook(const HookTable& hooks, const bytecode::Import& import) {
  const auto found = hooks.find({import.role, import.name});
  if (found == hooks.end()) return nullptr;
  for (const Hook& hook : found->second) {
    if (hook.arguments == import.arguments && hook.results == import.results) return &hook;
  }
  return nullptr;
}

void addHook(HookTable& hooks, bytecode::HookRole role, std::string name, Hook hook) {
  std::vector<Hook>& overloads = hooks[{role, std::move(name)}];
  std::erase_if(overloads, [&](const Hook& other) {
    return other.arguments == hook.arguments && other.results == hook.results;
  });
  overloads.push_back(std::move(hook));
}

}  // namespace pdlvm::vm
