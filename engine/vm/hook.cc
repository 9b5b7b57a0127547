#include "pdlvm/engine/vm/hook.h"

#include <fmt/core.h>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/exception.h"

namespace pdlvm::vm {
namespace {

[[gnu::cold, gnu::noinline]] bool reportThrow(const HookCall& call) {
  return call.fail(describeThrow());
}

}  // namespace

bool invokeHook(const Hook& hook, const HookCall& call) {
  try {
    return hook.call(call);
  } catch (...) {
    return reportThrow(call);
  }
}

std::string describeHookError(std::string_view hook, std::string_view what) {
  return fmt::format("calls the hook {}, which {}", quote(hook), what);
}

}  // namespace pdlvm::vm
