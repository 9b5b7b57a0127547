#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace pdlvm::bytecode {

/// Numbers a function's instructions in order, and finds an instruction's number from its offset.
/// A table by number is a seventh of one by offset, and new memory is much of the cost of loading.
class InstructionNumbers {
 public:
  /// Starts on a function of so many words.
  void reset(size_t codeSize) {
    groups_.assign((codeSize / kGroupSize) + 1, {});
    size_ = 0;
  }

  /// `offset` is that of the next instruction.
  void add(size_t offset) {
    Group& group = groups_[offset / kGroupSize];
    group.starts |= bitOf(offset);
    group.end = ++size_;
  }

  size_t size() const { return size_; }
  bool isStart(size_t offset) const {
    return (groups_[offset / kGroupSize].starts & bitOf(offset)) != 0;
  }
  /// An instruction starts at `offset`.
  uint32_t at(size_t offset) const {
    const Group& group = groups_[offset / kGroupSize];
    return group.end - std::popcount(group.starts >> (offset % kGroupSize));
  }

 private:
  static constexpr size_t kGroupSize = 32;

  struct Group {
    /// A bit for each word.
    uint32_t starts = 0;
    /// The number after that of its last instruction.
    uint32_t end = 0;
  };

  static uint32_t bitOf(size_t offset) { return uint32_t{1} << (offset % kGroupSize); }

  std::vector<Group> groups_;
  uint32_t size_ = 0;
};

}  // namespace pdlvm::bytecode
