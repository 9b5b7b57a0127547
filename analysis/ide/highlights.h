#pragma once

#include <cstdint>
#include <vector>

#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

/// A piece of one line, to be coloured.
struct Highlight {
  enum class Kind : uint8_t {
    kKeyword,
    kComment,
    kString,
    kNumber,
    kDirective,
    kType,
    kVariable,
    kParameter,
    kFunction,
    kPattern,
    kOperation,
    kField,
    kEnumCase
  };

  Range range;
  Kind kind;
  bool isDefinition = false;
  /// It comes from the standard library.
  bool isBuiltIn = false;
};

/// Of the snapshot's own file, in order. C++ is left to the editor's own grammar.
std::vector<Highlight> findHighlights(const Snapshot& snapshot);

}  // namespace pdlvm::ide
