#pragma once

#include <cstdint>

#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/support/function_ref.h"

/// How the entries of a `pdl.operation`'s lists are found in a real operation.

namespace pdlvm::pdl {

struct Slot {
  ir::Value variable;
  /// False where the position is known, as it is before the first range.
  bool isGroup;
  /// A position, or the word of a `bytecode::GroupRef`. `bytecode::kAllGroups` for a range that is
  /// the whole list.
  uint32_t index;
};

enum class List : bool { kOperands, kResultTypes };

void forEachSlot(const ir::Operation& op, List list, FunctionRef<void(const Slot&)> visit);

/// What a `pdl.result` or a `pdl.results` selects.
Slot slotOf(const ir::Operation& select);

}  // namespace pdlvm::pdl
