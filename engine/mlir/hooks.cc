#include "pdlvm/engine/mlir/hooks.h"

namespace pdlvm {

void MlirHooks::adopt(const mlir::PDLPatternModule& module) {
  const auto addAll = [&](bytecode::HookRole role, const auto& functions) {
    for (const auto& each : functions) {
      hooks_.try_emplace({role, each.getKey().str()}, Overloads{.raw = each.getValue()});
    }
  };
  addAll(bytecode::HookRole::kConstraint, module.getConstraintFunctions());
  addAll(bytecode::HookRole::kRewrite, module.getRewriteFunctions());
}

const MlirHooks::Overloads* MlirHooks::find(bytecode::HookRole role, llvm::StringRef name) const {
  const auto found = hooks_.find({role, name.str()});
  return found != hooks_.end() ? &found->second : nullptr;
}

}  // namespace pdlvm
