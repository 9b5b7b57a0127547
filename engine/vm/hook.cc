#include "pdlvm/engine/vm/hook.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/exception.h"

namespace pdlvm::vm {
namespace {

[[gnu::cold, gnu::noinline]] bool complainOfThrow(const HookCall& call) {
  return call.complain(describeThrow());
}

}  // namespace

bool invokeHook(const Hook& hook, const HookCall& call) {
  try {
    return hook.call(call);
  } catch (...) {
    return complainOfThrow(call);
  }
}

std::string describeComplaint(std::string_view hook, std::string_view complaint) {
  return fmt::format("calls the hook {}, which {}", quote(hook), complaint);
}

}  // namespace pdlvm::vm
