#include "pdlvm/engine/mlir/hook_binding.h"

#include <optional>
#include <utility>

#include "pdlvm/engine/hosts/mlir/library_host.h"
#include "pdlvm/engine/mlir/builtins.h"
#include "pdlvm/engine/mlir/conversion_hooks.h"
#include "pdlvm/engine/mlir/raw_hook.h"

namespace pdlvm {
namespace {

vm::Hook toHook(const mlir_hooks::Function& function) {
  return {function.arguments, function.results, [call = function.call](const vm::HookCall& each) {
            mlir_hooks::Call typed(each);
            return call(typed);
          }};
}

vm::Hook chooseOverload(const MlirHooks::Overloads& overloads, const bytecode::Import& import) {
  for (const mlir_hooks::Function& each : llvm::reverse(overloads.typed)) {
    if (each.arguments == import.arguments && each.results == import.results) return toHook(each);
  }
  if (!overloads.raw) return toHook(overloads.typed.back());
  return {import.arguments, import.results, mlir_hooks::RawHook(overloads.raw, import)};
}

}  // namespace

vm::Hooks<MlirHost> bindHooks(const bytecode::Program& program, MlirHooks hooks,
                              const mlir::TypeConverter* converter) {
  addBuiltinHooks(hooks);
  addConversionHooks(hooks, converter);
  vm::Hooks<MlirHost> bound;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      const MlirHooks::Overloads* overloads = hooks.find(import.role, import.name);
      std::optional<vm::Hook> hook =
          overloads != nullptr ? chooseOverload(*overloads, import) : findLibraryHook(import);
      if (hook) bound.addAdapted(import.role, import.name, std::move(*hook));
    }
  }
  return bound;
}

}  // namespace pdlvm
