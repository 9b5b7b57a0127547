#include "engine/vm/jump_table.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <new>
#include <ranges>

namespace pdlvm::vm {

const JumpTable* JumpTable::build(Arena& arena, std::span<const Case> cases, uint32_t fallback) {
  if (cases.empty()) return buildDense(arena, cases, fallback, 0, 0);
  const auto [lowest, highest] = std::ranges::minmax(cases, {}, &Case::key);
  const Word span = highest.key - lowest.key;
  if (span >= 256 + (8 * cases.size())) return buildHashed(arena, cases, fallback);
  return buildDense(arena, cases, fallback, lowest.key, static_cast<uint32_t>(span + 1));
}

const JumpTable* JumpTable::buildDense(Arena& arena, std::span<const Case> cases, uint32_t fallback,
                                       Word first, uint32_t size) {
  void* memory = arena.allocate(sizeof(JumpTable) + ((size + size_t{1}) * sizeof(uint32_t)));
  const auto* table = new (memory) JumpTable(first, size, 0);
  auto* targets = table->slots<uint32_t>();
  std::uninitialized_fill_n(targets, size + 1, fallback);
  for (const Case& each : std::views::reverse(cases)) targets[each.key - first] = each.target;
  return table;
}

const JumpTable* JumpTable::buildHashed(Arena& arena, std::span<const Case> cases,
                                        uint32_t fallback) {
  const auto size = static_cast<uint32_t>(std::bit_ceil(cases.size() * 3));
  void* memory = arena.allocate(sizeof(JumpTable) + (size * sizeof(Slot)));
  const auto* table = new (memory) JumpTable(fallback, size, 64 - std::countr_zero(size));
  auto* slots = table->slots<Slot>();
  std::uninitialized_fill_n(slots, size, Slot{.target = fallback});
  for (const Case& each : cases) {
    uint32_t index = table->home(each.key);
    for (; slots[index].isUsed && slots[index].key != each.key; index = (index + 1) & (size - 1)) {
      slots[index].overflows = true;
    }
    if (!slots[index].isUsed) slots[index] = {each.key, each.target, true, false};
  }
  return table;
}

}  // namespace pdlvm::vm
