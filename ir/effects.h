#pragma once

#include "ir/operation.h"

namespace pdlvm::ir {

/// Whether neither `op` nor anything that it runs has an effect. False for an unknown operation.
bool isMemoryEffectFree(const Operation& op);

/// The same, but it lets them read memory and allocate their results.
bool hasOnlyRemovableEffects(const Operation& op);

/// Whether `op` may be erased with no change in meaning. Terminators and symbols never may.
inline bool isTriviallyDead(const Operation& op) {
  const OperationName name = op.getName();
  if (!name.hasTrait(Trait::kPure) && !name.hasTrait(Trait::kRecursivelyPure)) return false;
  return op.useEmpty() && !name.hasTrait(Trait::kTerminator) && !name.hasTrait(Trait::kSymbol) &&
         hasOnlyRemovableEffects(op);
}

}  // namespace pdlvm::ir
