#pragma once

#include <optional>

#include "bytecode/program.h"
#include "engine/hosts/ir_host.h"
#include "engine/vm/hooks.h"

namespace pdlvm {

/// `hooks`, with the built-in ones that `program` imports and `hooks` lacks. Nothing if there are
/// none such.
std::optional<vm::Hooks<IrHost>> addBuiltinHooks(const bytecode::Program& program,
                                                 const vm::Hooks<IrHost>& hooks);

}  // namespace pdlvm
