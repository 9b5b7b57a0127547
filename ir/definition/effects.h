#pragma once

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

/// Whether neither `op` nor anything that it runs has an effect. False for an unknown operation.
bool isMemoryEffectFree(const Operation& op);

/// The same, but it lets them read memory and allocate their results.
bool hasOnlyRemovableEffects(const Operation& op);

/// Whether its name lets an operation be erased. Terminators and symbols never are.
inline bool mayBeRemovable(OperationName name) {
  return (name.hasTrait(Trait::kPure) || name.hasTrait(Trait::kRecursivelyPure)) &&
         !name.hasTrait(Trait::kTerminator) && !name.hasTrait(Trait::kSymbol);
}

inline bool isRemovableIfUnused(const Operation& op) {
  return mayBeRemovable(op.getName()) && hasOnlyRemovableEffects(op);
}

/// Whether `op` may be erased with no change in meaning.
inline bool isTriviallyDead(const Operation& op) {
  return mayBeRemovable(op.getName()) && op.useEmpty() && hasOnlyRemovableEffects(op);
}

/// Whether `op` has only removable effects, apart from those of what it runs.
bool isRemovableApartFromBody(const Operation& op);

}  // namespace pdlvm::ir
