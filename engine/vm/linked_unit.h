#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bytecode/program.h"
#include "engine/vm/hook.h"
#include "engine/vm/prefilter.h"
#include "engine/vm/word.h"
#include "support/arena.h"
#include "support/diagnostic.h"

namespace pdlvm::vm {

/// A function with its operands resolved. Word `i` of the bytecode is cell `i` here, so offsets
/// and the instruction table hold for both. A cell has the host's handle for a constant, and a
/// pointer for a target, a type list, a hook or a pattern. The count of a switch's cases gives
/// way to its JumpTable, unless the keys are type lists.
struct LinkedFunction {
  const Word* code = nullptr;
  std::span<const bytecode::Kind> registers;
  uint32_t numArguments = 0;
};

struct LinkedHook {
  std::string name;
  Hook hook;
};

struct LinkedPattern {
  SourcePosition position() const { return {*file, line, column}; }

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
  const Word* record = nullptr;
  /// Whether one of its rewriter's arguments is a range.
  bool takesRanges = false;
};

/// A unit that is ready to run on one host context. It never changes, and never moves.
struct LinkedUnit {
  /// The first pattern that the matcher records after this cell, or null.
  const LinkedPattern* patternAfter(const Word* cell) const;

  LinkedFunction matcher;
  Prefilter prefilter;
  std::vector<std::string> files;
  std::vector<LinkedPattern> patterns;
  std::vector<LinkedHook> hooks;
  /// Holds the code, the jump tables and the type lists.
  Arena arena;
};

}  // namespace pdlvm::vm
