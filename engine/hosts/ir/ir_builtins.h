#pragma once

#include <optional>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/engine/vm/hooks.h"

namespace pdlvm {

/// `hooks`, with the built-in ones that `program` imports and `hooks` lacks. Nothing if there are
/// none such.
std::optional<vm::Hooks<IrHost>> addBuiltinHooks(const bytecode::Program& program,
                                                 const vm::Hooks<IrHost>& hooks);

/// Removes the patterns that call a hook which is neither in `hooks` nor built in, and gives a
/// warning for each.
Result<std::vector<Diagnostic>> removePatternsWithoutHooks(bytecode::Program& program,
                                                           const vm::Hooks<IrHost>& hooks);

}  // namespace pdlvm
