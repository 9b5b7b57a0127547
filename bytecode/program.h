#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/kind.h"
#include "pdlvm/support/diagnostic.h"

namespace pdlvm::bytecode {

struct Function {
  /// Each register keeps one kind. The arguments come first.
  std::vector<Kind> registers;
  uint32_t numArguments = 0;
  std::vector<uint32_t> code;
};

/// A hook that the host must supply.
struct Import {
  HookRole role = HookRole::kConstraint;
  std::string name;
  std::vector<Kind> arguments;
  std::vector<Kind> results;

  friend auto operator<=>(const Import&, const Import&) = default;
};

/// What every root of a pattern's matches has. The VM need not try the pattern on any other.
struct Outline {
  static constexpr uint32_t kAny = UINT32_MAX;
  static constexpr size_t kNumDefiners = 3;
  static constexpr size_t kNumInnerOperands = 2;

  /// What defines operand `innerOperand` of the operation that defines the root's `operand`.
  struct InnerDefiner {
    uint8_t operand = 0;
    uint8_t innerOperand = 0;
    uint32_t name = kAny;

    friend bool operator==(const InnerDefiner&, const InnerDefiner&) = default;
  };

  /// Its name, and those of the operations that define its first operands, as indices into
  /// `Unit::opNames`.
  uint32_t root = kAny;
  std::array<uint32_t, kNumDefiners> definers = {kAny, kAny, kAny};
  /// The type of its first result, as an index into `Unit::types`.
  uint32_t type = kAny;
  /// Whether operands 0 and 1 are the same value.
  bool hasEqualOperands = false;
  /// One name from the next level, if the pattern has any there.
  InnerDefiner inner;
};

struct Pattern {
  static constexpr uint32_t kAnyRoot = UINT32_MAX;

  /// Empty if the author gave none.
  std::string name;
  /// An index into `Unit::files`.
  uint32_t file = 0;
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t benefit = 0;
  /// The number of operations that it matches. Breaks ties of benefit between units.
  uint32_t size = 0;
  /// Within the unit the lowest rank wins, and at equal rank the first match to be recorded.
  uint32_t rank = 0;
  /// An index into `Unit::rewriters`.
  uint32_t rewriter = 0;
  /// What it matches and what it creates, as indices into `Unit::opNames`. A conversion orders its
  /// patterns by these.
  uint32_t root = kAnyRoot;
  std::vector<uint32_t> generatedOps;
  Outline outline;
};

/// Patterns that share one matcher, with all that their code refers to.
struct Unit {
  SourcePosition positionOf(const Pattern& pattern) const {
    return {files[pattern.file], pattern.line, pattern.column};
  }

  std::vector<std::string> files;
  std::vector<std::string> opNames;
  std::vector<std::string> attributeNames;
  /// Canonical MLIR text.
  std::vector<std::string> attributes;
  std::vector<std::string> types;
  /// Indices into `types`.
  std::vector<std::vector<uint32_t>> typeLists;
  /// The op definitions that the patterns rely on and a host may lack, as MLIR attribute text.
  std::vector<std::string> definitions;
  std::vector<Import> imports;
  std::vector<Pattern> patterns;
  Function matcher;
  std::vector<Function> rewriters;
  /// The patterns' conditions and their places in the source, which only `explain` decodes. Empty
  /// if it has been stripped, or the patterns came as pdl_interp or in format version 1.
  std::string debugSection;
  /// Where each pattern is in the debug section, once others have been removed. Otherwise empty.
  std::vector<uint32_t> debugIndices;
};

/// The content of a `.pdlbc` file. Units are independent, so programs join by concatenation.
struct Program {
  std::vector<Unit> units;
};

}  // namespace pdlvm::bytecode
