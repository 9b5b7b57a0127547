#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/vm/hooks.h"
#include "pdlvm/engine/vm/linked_unit.h"
#include "pdlvm/support/result.h"

/// The part of linking that is the same for every host.

namespace pdlvm::vm {

/// A unit's tables as the host's handles.
struct HostTables {
  std::vector<Word> opNames;
  std::vector<Word> opNameKeys;
  /// Of the keys, for the prefilter.
  std::vector<Word> opNameHashes;
  std::vector<Word> attributeNames;
  std::vector<Word> attributes;
  std::vector<Word> types;
};

/// One error, with a note for every hook that is missing or has the wrong signature.
Status checkImports(const bytecode::Program& program, const HookTable& hooks);

/// The error for text in a unit's tables that the host rejects.
Diagnostic unreadableConstant(std::string_view text, const Diagnostic& reason);

/// `unit` is verified, and has passed `checkImports`.
std::unique_ptr<LinkedUnit> linkUnit(const bytecode::Unit& unit, const HostTables& tables,
                                     const HookTable& hooks, uint32_t firstPatternIndex);

}  // namespace pdlvm::vm
