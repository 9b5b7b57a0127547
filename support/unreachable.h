#pragma once

#include <cassert>

namespace pdlvm {

/// For a place that `reason` says control cannot reach. Only builds with assertions check that.
[[noreturn]] inline void unreachable([[maybe_unused]] const char* reason) {
  assert(reason == nullptr && "unreachable");
  __builtin_unreachable();
}

}  // namespace pdlvm
