#include "engine/vm/jump_table.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

#include "support/hash.h"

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
  Placement(std::span<const Case> cases, uint32_t size, Word multiplier)
      : multiplier(multiplier),
        shift(std::numeric_limits<Word>::digits - std::countr_zero(size)),
        slots(size, nullptr) {
    for (const Case& each : cases) {
      Word slot = (each.key * multiplier) >> shift;
      uint32_t distance = 0;
      for (; slots[slot] != nullptr && slots[slot]->key != each.key; ++distance) {
        slot = (slot + 1) & (size - 1);
      }
      if (slots[slot] == nullptr) slots[slot] = &each;
      probes = std::max(probes, distance);
    }
  }

  Word multiplier;
  uint32_t shift;
  uint32_t probes = 0;
  std::vector<const Case*> slots;
};

std::span<Cell> appendHashed(std::vector<Cell>& code, std::span<const Case> cases,
                             uint32_t fallback) {
  // Most switches are small, and one of a few multipliers gives each key a slot of its own.
  constexpr int kAttempts = 8;
  const auto size = static_cast<uint32_t>(std::bit_ceil((cases.size() * 2) - 2));
  Word multiplier = scatter(1);
  Placement best(cases, size, multiplier);
  for (int attempt = 1; attempt < kAttempts && best.probes != 0; ++attempt) {
    multiplier = scatter(multiplier);
    Placement other(cases, size, multiplier);
    if (other.probes < best.probes) best = std::move(other);
  }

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
