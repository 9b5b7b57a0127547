#include "pdlvm/analysis/explain/ir_report.h"

#include "pdlvm/engine/hosts/ir/ir_builtins.h"

namespace pdlvm::explain {

Status IrReport::load(const bytecode::Program& program, const Hooks& hooks) {
  hooks_ = addBuiltinHooks(program, hooks).value_or(hooks);
  PDLVM_TRY(patterns_.add(program, hooks_));
  return explainer_.load(program, hooks_.table());
}

Status IrReport::add(ir::Operation& module, const Source& input) {
  if (!names_) inspector_.setNames(&names_.emplace(input));
  names_->readModule(module);
  return report_.add(vm::toWord(&module), input.name, module.getContext().getInterruptCheck());
}

}  // namespace pdlvm::explain
