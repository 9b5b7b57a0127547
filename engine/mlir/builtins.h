#pragma once

#include "pdlvm/engine/mlir/hooks.h"

namespace pdlvm {

/// Adds the hooks that check TableGen's standard constraints, where `hooks` lacks them.
void addBuiltinHooks(MlirHooks& hooks);

}  // namespace pdlvm
