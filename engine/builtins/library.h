#pragma once

#include <optional>
#include <span>

#include "pdlvm/bytecode/migration.h"
#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/builtins/arithmetic.h"
#include "pdlvm/engine/builtins/arrays.h"
#include "pdlvm/engine/builtins/attributes.h"
#include "pdlvm/engine/builtins/bodies.h"
#include "pdlvm/engine/builtins/constants.h"
#include "pdlvm/engine/builtins/creation.h"
#include "pdlvm/engine/builtins/lists.h"
#include "pdlvm/engine/builtins/locations.h"
#include "pdlvm/engine/builtins/maps.h"
#include "pdlvm/engine/builtins/parameters.h"
#include "pdlvm/engine/builtins/ranges.h"
#include "pdlvm/engine/builtins/regions.h"
#include "pdlvm/engine/builtins/strings.h"
#include "pdlvm/engine/builtins/structure.h"
#include "pdlvm/engine/builtins/symbols.h"
#include "pdlvm/engine/builtins/tensors.h"
#include "pdlvm/engine/builtins/types.h"

/// The native functions of `pdlvm/std.pdll`, as constant tables: linking pays only for those that a
/// program imports.

namespace pdlvm::builtins {

using Topic = std::span<const Builtin>;

/// The hook of the import's name and role. Whether its signature agrees is for the linker to say.
std::optional<vm::Hook> findHook(std::span<const Topic> topics, const bytecode::Import& import);

/// The same for an import with `bytecode::kScalarHookPrefix`.
std::optional<vm::Hook> findScalarHook(Topic topic, bytecode::Import import,
                                       bool (*isNumber)(vm::Word attribute));

template <Host H>
std::optional<vm::Hook> findHook(const bytecode::Import& import) {
  static constexpr Topic kTopics[] = {
      AttributeFunctions<H>::kAll, TypeFunctions<H>::kAll,     ConstantFunctions<H>::kAll,
      RangeFunctions<H>::kAll,     ArrayFunctions<H>::kAll,    ArithmeticFunctions<H>::kAll,
      StructureFunctions<H>::kAll, RegionFunctions<H>::kAll,   BodyFunctions<H>::kAll,
      CreationFunctions<H>::kAll,  ListFunctions<H>::kAll,     MapFunctions<H>::kAll,
      ParameterFunctions<H>::kAll, StringFunctions<H>::kAll,   SymbolFunctions<H>::kAll,
      TensorFunctions<H>::kAll,    LocationFunctions<H>::kAll,
  };
  if (!import.name.starts_with(bytecode::kScalarHookPrefix)) return findHook(kTopics, import);
  return findScalarHook(ArithmeticFunctions<H>::kAll, import, [](vm::Word attribute) {
    return H::isNumber(vm::fromWord<typename H::Attribute>(attribute));
  });
}

}  // namespace pdlvm::builtins
