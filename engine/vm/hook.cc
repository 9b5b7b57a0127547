#include "engine/vm/hook.h"

#include <fmt/core.h>

#include "support/escape.h"
#include "support/exception.h"

namespace pdlvm::vm {

bool invokeHook(const Hook& hook, const HookCall& call) {
  try {
    return hook.call(call);
  } catch (...) {
    return call.complain(describeThrow());
  }
}

std::string describeComplaint(std::string_view hook, std::string_view complaint) {
  return fmt::format("calls the hook {}, which {}", quote(hook), complaint);
}

}  // namespace pdlvm::vm
