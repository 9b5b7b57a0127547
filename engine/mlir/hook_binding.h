#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/mlir/hooks.h"
#include "pdlvm/engine/vm/hooks.h"

namespace mlir {
class TypeConverter;
}  // namespace mlir

namespace pdlvm {

/// A hook for each import of `program` that `hooks`, the standard library or a conversion has. One
/// with another signature is there too, so that the linker can say how that differs.
vm::Hooks<MlirHost> bindHooks(const bytecode::Program& program, MlirHooks hooks,
                              const mlir::TypeConverter* converter);

}  // namespace pdlvm
