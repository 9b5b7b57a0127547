#include "pdlvm/frontend/pdl/slots.h"

#include <bit>
#include <optional>
#include <span>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::pdl {
namespace {

/// The groups of a list, and as bits those whose size may vary.
struct Layout {
  /// Leaves the layout out where the VM's own guess is right: for a last group that follows
  /// singles.
  uint32_t refer(uint32_t index) const {
    const bool isGuessed = index + 1 == count && variadic % (1U << index) == 0;
    if (hasSegments || isGuessed || index >= count) return index;
    return bytecode::GroupRef::withLayout(index, count, variadic).word();
  }

  uint32_t count = 0;
  uint32_t variadic = 0;
  bool hasSegments = false;
};

/// Nothing unless `op` is a `pdl.operation` that has a definition.
std::optional<Layout> findDeclaredLayout(const ir::Operation& op, List list) {
  const auto name = op.getAttrOfType<ir::StringAttr>("opName");
  const ir::OpDefinition* definition =
      name ? op.getContext().getOperationName(name.getValue()).getDefinition() : nullptr;
  if (definition == nullptr) return std::nullopt;
  const bool ofOperands = list == List::kOperands;
  const std::span groups = ofOperands ? definition->operands : definition->results;
  if (groups.size() > bytecode::GroupRef::kMaxGroups) return std::nullopt;
  Layout layout{.hasSegments = definition->traits.has(ofOperands ? ir::Trait::kAttrSizedOperands
                                                                 : ir::Trait::kAttrSizedResults)};
  for (const ir::ValueGroup& group : groups) {
    layout.variadic |= (group.arity != ir::Arity::kSingle ? 1U : 0U) << layout.count++;
  }
  return layout;
}

/// The definition's layout if `entries` follow its groups. Otherwise they are a flat list, in which
/// one range takes what the single values leave.
std::optional<Layout> findLayout(const ir::Operation& op, List list, const Values& entries) {
  if (entries.size() < 2 || entries.size() > bytecode::GroupRef::kMaxGroups) return std::nullopt;
  Layout own;
  for (const ir::Value entry : entries) own.variadic |= (isRange(entry) ? 1U : 0U) << own.count++;
  const std::optional<Layout> declared =
      own.variadic != 0 ? findDeclaredLayout(op, list) : std::nullopt;
  if (!declared) return std::nullopt;
  const bool hasSameCount = declared->count == own.count;
  if (hasSameCount && (own.variadic & ~declared->variadic) == 0) return declared;
  if (declared->hasSegments) return std::nullopt;
  if (std::has_single_bit(own.variadic)) return own;
  return hasSameCount ? declared : std::nullopt;
}

}  // namespace

void forEachSlot(const ir::Operation& op, List list, FunctionRef<void(const Slot&)> visit) {
  const Values entries = list == List::kOperands ? operandsOf(op) : resultTypesOf(op);
  const std::optional<Layout> layout = findLayout(op, list, entries);
  bool isGroup = false;
  for (uint32_t i = 0; i < entries.size(); ++i) {
    isGroup = isGroup || isRange(entries[i]) || (layout && (layout->variadic >> i) % 2 != 0);
    uint32_t index = i;
    if (isGroup && layout) index = layout->refer(i);
    visit({entries[i], isGroup, isGroup && entries.size() == 1 ? bytecode::kAllGroups : index});
  }
}

Slot slotOf(const ir::Operation& select) {
  Slot slot{select.getResult(0), is(select, pdl_op::kResults), resultIndexOf(select)};
  if (!slot.isGroup || slot.index >= bytecode::GroupRef::kMaxGroups) return slot;
  const std::optional<Layout> layout =
      findDeclaredLayout(*select.getOperand(0).getDefiningOp(), List::kResultTypes);
  if (layout) slot.index = layout->refer(slot.index);
  return slot;
}

}  // namespace pdlvm::pdl
