#include "pdlvm/engine/hosts/ir/ir_builtins.h"

#include <string>
#include <utility>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/builtins/library.h"
#include "pdlvm/engine/hosts/ir/ir_library_host.h"
#include "pdlvm/ir/predicate/predicate.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm {
namespace {

/// The hooks that check TableGen's standard constraints.
vm::Hooks<IrHost> makePredicateHooks() {
  vm::Hooks<IrHost> hooks;
  hooks.addConstraint(
      std::string(predicate::kTypeSatisfiesHook),
      [](ir::Type type, ir::Attribute predicate) { return ir::satisfies(type, predicate); });
  hooks.addConstraint(std::string(predicate::kAttrSatisfiesHook),
                      [](ir::Attribute attribute, ir::Attribute predicate) {
                        return ir::satisfies(attribute, predicate);
                      });
  return hooks;
}

std::optional<vm::Hook> findBuiltin(const bytecode::Import& import) {
  static const vm::Hooks<IrHost> kPredicates = makePredicateHooks();
  const auto found = kPredicates.table().find({import.role, import.name});
  if (found != kPredicates.table().end()) return found->second.front();
  return builtins::findHook<IrLibraryHost>(import);
}

}  // namespace

std::optional<vm::Hooks<IrHost>> addBuiltinHooks(const bytecode::Program& program,
                                                 const vm::Hooks<IrHost>& hooks) {
  std::optional<vm::Hooks<IrHost>> extended;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (hooks.table().contains({import.role, import.name})) continue;
      std::optional<vm::Hook> hook = findBuiltin(import);
      if (!hook) continue;
      if (!extended) extended = hooks;
      extended->addAdapted(import.role, import.name, std::move(*hook));
    }
  }
  return extended;
}

Result<std::vector<Diagnostic>> removePatternsWithoutHooks(bytecode::Program& program,
                                                           const vm::Hooks<IrHost>& hooks) {
  return bytecode::removePatternsWithoutHooks(program, [&](const bytecode::Import& import) {
    return hooks.table().contains({import.role, import.name}) || findBuiltin(import);
  });
}

}  // namespace pdlvm
