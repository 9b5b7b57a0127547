#include "pdlvm/engine/vm/jump_table.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <random>
#include <ranges>

#include "pdlvm/support/hash.h"

namespace pdlvm::vm {
namespace {

using Case = JumpTable::Case;

/// Appends a table's start, and returns where its targets are. All of them are `fallback`.
size_t appendHead(std::vector<Cell>& code, uint32_t shift, uint32_t size, Word base,
                  uint32_t fallback) {
  code.insert(code.end(), {shift, size});
  appendWord(code, base);
  code.insert(code.end(), size + 1, fallback);
  return code.size() - size - 1;
}

std::span<Cell> appendArray(std::vector<Cell>& code, std::span<const Case> cases, uint32_t fallback,
                            Word first, uint32_t size) {
  const size_t start = appendHead(code, 0, size, first, fallback);
  const std::span<Cell> targets = std::span(code).subspan(start);
  for (const Case& each : std::views::reverse(cases)) targets[each.key - first] = each.target;
  return targets;
}

/// Cases in slots, by linear probing.
struct Placement {
  Word multiplier;
  uint32_t shift;
  uint32_t probes;
  std::vector<const Case*> slots;
};

/// Nothing if some key would lie `limit` or more slots past its own.
std::optional<Placement> place(std::span<const Case> cases, Word multiplier, uint32_t limit) {
  const size_t size = std::bit_ceil((cases.size() * 2) - 2);
  const uint32_t shift = std::numeric_limits<Word>::digits - std::countr_zero(size);
  Placement placed{multiplier, shift, 0, std::vector<const Case*>(size)};
  for (const Case& each : cases) {
    Word slot = (each.key * multiplier) >> shift;
    uint32_t distance = 0;
    for (; placed.slots[slot] != nullptr && placed.slots[slot]->key != each.key;
         slot = (slot + 1) % size) {
      if (++distance == limit) return std::nullopt;
    }
    if (placed.slots[slot] == nullptr) placed.slots[slot] = &each;
    placed.probes = std::max(placed.probes, distance);
  }
  return placed;
}

Placement placeWell(std::span<const Case> cases) {
  // A file chooses some keys. If they crowd together, the next multiplier is one that it cannot
  // know.
  Word multiplier = scatter(1);
  uint32_t limit = 64;
  std::optional<Placement> best = place(cases, multiplier, limit);
  while (!best) {
    std::random_device random;
    best = place(cases, std::uniform_int_distribution<Word>()(random) | 1U, limit *= 2);
  }
  // Most switches are small, and one of a few multipliers gives each key a slot of its own.
  for (int attempt = 0; attempt < 8 && best->probes != 0; ++attempt) {
    multiplier = scatter(multiplier);
    if (std::optional<Placement> better = place(cases, multiplier, best->probes))
      best = std::move(better);
  }
  return std::move(*best);
}

std::span<Cell> appendHashed(std::vector<Cell>& code, std::span<const Case> cases,
                             uint32_t fallback) {
  const Placement best = placeWell(cases);
  const auto size = static_cast<uint32_t>(best.slots.size());
  const size_t start = appendHead(code, best.shift, size, best.multiplier, fallback);
  code.push_back(best.probes);
  for (uint32_t slot = 0; slot < size; ++slot) {
    const Case each = best.slots[slot] != nullptr ? *best.slots[slot] : Case{0, fallback};
    code[start + slot] = each.target;
    appendWord(code, each.key);
  }
  return std::span(code).subspan(start, size + 1);
}

}  // namespace

std::span<Cell> JumpTable::append(std::vector<Cell>& code, std::span<const Case> cases,
                                  uint32_t fallback) {
  if (cases.empty()) return appendArray(code, cases, fallback, 0, 0);
  const auto [lowest, highest] = std::ranges::minmax(cases, {}, &Case::key);
  const Word span = highest.key - lowest.key;
  // This keeps linked code within 16 times the bytecode, and so its offsets within a cell.
  if (span >= 96 + (4 * cases.size())) return appendHashed(code, cases, fallback);
  return appendArray(code, cases, fallback, lowest.key, static_cast<uint32_t>(span + 1));
}

}  // namespace pdlvm::vm
