#pragma once

#include <optional>
#include <span>

#include "bytecode/program.h"
#include "engine/builtins/arithmetic.h"
#include "engine/builtins/arrays.h"
#include "engine/builtins/attributes.h"
#include "engine/builtins/constants.h"
#include "engine/builtins/ranges.h"
#include "engine/builtins/regions.h"
#include "engine/builtins/structure.h"
#include "engine/builtins/types.h"

/// The native functions of `pdlvm/std.pdll`, as constant tables: linking pays only for those that a
/// program imports.

namespace pdlvm::builtins {

using Topic = std::span<const Builtin>;

/// The hook of the import's name and role. Whether its signature agrees is for the linker to say.
std::optional<vm::Hook> findHook(std::span<const Topic> topics, const bytecode::Import& import);

template <Host H>
std::optional<vm::Hook> findHook(const bytecode::Import& import) {
  static constexpr Topic kTopics[] = {
      AttributeFunctions<H>::kAll, TypeFunctions<H>::kAll,   ConstantFunctions<H>::kAll,
      RangeFunctions<H>::kAll,     ArrayFunctions<H>::kAll,  ArithmeticFunctions<H>::kAll,
      StructureFunctions<H>::kAll, RegionFunctions<H>::kAll,
  };
  return findHook(kTopics, import);
}

}  // namespace pdlvm::builtins
