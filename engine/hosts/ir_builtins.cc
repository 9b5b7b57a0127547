#include "engine/hosts/ir_builtins.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "ir/predicate/predicate.h"
#include "support/predicate/adapter.h"

namespace pdlvm {
namespace {

bool imports(const bytecode::Program& program, std::string_view name) {
  return std::ranges::any_of(program.units, [&](const bytecode::Unit& unit) {
    return std::ranges::count(unit.imports, name, &bytecode::Import::name) != 0;
  });
}

}  // namespace

std::optional<vm::Hooks<IrHost>> addBuiltinHooks(const bytecode::Program& program,
                                                 const vm::Hooks<IrHost>& hooks) {
  std::optional<vm::Hooks<IrHost>> extended;
  const auto offer = [&](std::string_view name, auto constraint) {
    if (!imports(program, name)) return;
    if (hooks.table().contains({bytecode::HookRole::kConstraint, std::string(name)})) return;
    if (!extended) extended = hooks;
    extended->addConstraint(std::string(name), constraint);
  };
  offer(predicate::kTypeSatisfiesHook,
        [](ir::Type type, ir::Attribute predicate) { return ir::satisfies(type, predicate); });
  offer(predicate::kAttrSatisfiesHook, [](ir::Attribute attribute, ir::Attribute predicate) {
    return ir::satisfies(attribute, predicate);
  });
  return extended;
}

}  // namespace pdlvm
