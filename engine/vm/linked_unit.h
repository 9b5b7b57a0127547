#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/priority.h"
#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/vm/cell.h"
#include "pdlvm/engine/vm/hook.h"
#include "pdlvm/engine/vm/prefilter.h"
#include "pdlvm/engine/vm/word.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm::vm {

/// A function with its operands resolved. It has the bytecode's instructions and operands, and
/// differs in these:
///
/// - A constant is the host's handle, and in a check or a switch an operation name is its key.
/// - A type list is a pointer to a Range, a hook one to a LinkedHook, and a pattern a Recording.
/// - The cases of a switch are a JumpTable, unless the keys are type lists.
struct LinkedFunction {
  const Cell* code = nullptr;
  std::span<const bytecode::Kind> registers;
  uint32_t numArguments = 0;
};

struct LinkedHook {
  std::string name;
  Hook hook;
  /// What a listener is told when it fails.
  std::string failure;
  /// Whether it has one argument, which is no range, and no results.
  bool takesOneHandle;
  /// Its `CallCache::Call::hook`, and the next number under `not`. 0 if its calls are not cached.
  uint64_t cacheKey;
};

struct LinkedPattern {
  SourcePosition position() const { return {*file, line, column}; }
  /// Without an order: `rank` gives that within a unit, and units go in the order of linking.
  bytecode::Priority priority() const { return {benefit, size}; }

  uint32_t rank;
  uint32_t benefit;
  uint32_t size;
  /// Counts all patterns of the `Vm`, in the order in which they were linked.
  uint32_t index;
  LinkedFunction rewriter;
  std::string name;
  const std::string* file;
  uint32_t line;
  uint32_t column;
  /// The host's operation names. The root is null if it may be any.
  Word root;
  std::span<const Word> generatedOps;
  /// Its last `record` in the matcher, or null.
  const Cell* record = nullptr;
};

/// The cells that stand for the pattern in a `record`. They have all that it needs, so that the
/// pattern itself need not be in the cache.
class Recording {
 public:
  static constexpr size_t kNumCells = 3 + kCellsPerWord;
  /// Most instructions list only registers among so many of the first.
  static constexpr uint32_t kNumLowRegisters = 16;

  static void append(std::vector<Cell>& code, const LinkedPattern* pattern, uint32_t rank,
                     uint32_t index, bool isPlain) {
    code.insert(code.end(), {rank, index, isPlain ? 1U : 0U});
    appendWord(code, toWord(pattern));
  }

  explicit Recording(const Cell* cells) : cells_(cells) {}

  uint32_t rank() const { return cells_[0]; }
  uint32_t index() const { return cells_[1]; }
  /// Whether the instruction lists only low registers, and no range.
  bool isPlain() const { return cells_[2] != 0; }
  const LinkedPattern* pattern() const {
    return fromWord<const LinkedPattern*>(readWord(cells_ + 3));
  }

 private:
  const Cell* cells_;
};

/// A unit that is ready to run on one host context. It never changes, and never moves.
struct LinkedUnit {
  /// The first pattern that the matcher records after this cell, or null.
  const LinkedPattern* patternAfter(const Cell* cell) const;

  LinkedFunction matcher;
  Prefilter prefilter;
  std::vector<std::string> files;
  std::vector<LinkedPattern> patterns;
  std::vector<LinkedHook> hooks;
  /// That of all functions.
  std::vector<Cell> code;
  /// Holds their registers' kinds, and lists of names and types.
  Arena arena;
};

}  // namespace pdlvm::vm
