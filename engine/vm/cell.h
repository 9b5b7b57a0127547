#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "pdlvm/engine/vm/word.h"

namespace pdlvm::vm {

/// The unit of linked code. A large matcher waits mostly for memory, so cells are narrow, and what
/// is wider lies across several, unaligned.
using Cell = uint32_t;
using Cells = std::span<const Cell>;

inline constexpr size_t kCellsPerWord = sizeof(Word) / sizeof(Cell);

[[gnu::always_inline]] inline Word readWord(const Cell* cells) {
  Word word = 0;
  std::memcpy(&word, cells, sizeof(word));
  return word;
}

inline void appendWord(std::vector<Cell>& code, Word word) {
  for (const Cell cell : std::bit_cast<std::array<Cell, kCellsPerWord>>(word)) code.push_back(cell);
}

/// A list of constants.
class Constants {
 public:
  static constexpr size_t kStride = kCellsPerWord;

  explicit Constants(Cells cells) : cells_(cells) {}

  size_t size() const { return cells_.size() / kStride; }
  Word operator[](size_t index) const { return readWord(&cells_[index * kStride]); }
  const Cell* address() const { return cells_.data(); }

  bool contains(Word word) const {
    size_t index = 0;
    while (index < size() && (*this)[index] != word) ++index;
    return index < size();
  }

 private:
  Cells cells_;
};

/// A list whose entries are a constant and one cell.
class Pairs {
 public:
  static constexpr size_t kStride = kCellsPerWord + 1;

  explicit Pairs(Cells cells) : cells_(cells) {}

  size_t size() const { return cells_.size() / kStride; }
  Word first(size_t index) const { return readWord(&cells_[index * kStride]); }
  Cell second(size_t index) const { return cells_[(index * kStride) + kCellsPerWord]; }

 private:
  Cells cells_;
};

}  // namespace pdlvm::vm
