#pragma once

#include <string>

#include "pdlvm/engine/rewrite/pattern_set.h"
#include "pdlvm/support/result.h"

struct PdlvmHooksImpl : pdlvm::Hooks {};

namespace pdlvm::capi {

/// Adds the hooks of a library that is written against the C API. They may only be linked against
/// a `PdlvmContextImpl`.
Status loadHookLibrary(const std::string& path, PdlvmHooksImpl& hooks);

}  // namespace pdlvm::capi
