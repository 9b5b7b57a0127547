#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/engine/vm/cell.h"

namespace pdlvm::vm {

/// Maps the keys of a switch to code offsets in constant time: a plain array where the keys lie
/// close together, and a hash table where they do not. It views cells of the switch itself:
///
///     shift | size | base | targets | fallback | [probes | keys]
///
/// A plain array has no shift, and starts at the key `base`. A hash table multiplies keys by
/// `base`.
class JumpTable {
 public:
  struct Case {
    Word key;
    uint32_t target;
  };

  /// Of cases with equal keys, the first counts. Returns the cells that hold targets.
  static std::span<Cell> append(std::vector<Cell>& code, std::span<const Case> cases,
                                uint32_t fallback);

  explicit JumpTable(const Cell* cells) : cells_(cells) {}

  [[gnu::always_inline]] uint32_t lookUp(Word key) const {
    // The fallback is a slot like any other, so that a miss costs no branch.
    const Word slot = shift() != 0 ? find(key) : key - base();
    return targets()[slot < size() ? slot : size()];
  }

 private:
  static constexpr size_t kTargetsAt = 2 + kCellsPerWord;

  uint32_t shift() const { return cells_[0]; }
  uint32_t size() const { return cells_[1]; }
  Word base() const { return readWord(cells_ + 2); }
  const Cell* targets() const { return cells_ + kTargetsAt; }

  /// A key lies at most `probes` slots past its own, and in most tables that is 0.
  [[gnu::always_inline]] Word find(Word key) const {
    const Cell* probes = targets() + size() + 1;
    const auto keyAt = [&](Word slot) { return readWord(probes + 1 + (slot * kCellsPerWord)); };
    Word slot = (key * base()) >> shift();
    for (uint32_t left = *probes; left != 0 && keyAt(slot) != key; --left) {
      slot = (slot + 1) & (size() - 1);
    }
    return slot | (0 - Word{keyAt(slot) != key});
  }

  const Cell* cells_;
};

}  // namespace pdlvm::vm
