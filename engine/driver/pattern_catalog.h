#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm {

/// Numbers a set's patterns from 0: those in bytecode in the order added, then those in C++.
using PatternId = uint32_t;

/// What messages need to know of a set of patterns, on any host.
class PatternCatalog {
 public:
  virtual ~PatternCatalog() = default;

  virtual size_t size() const = 0;
  /// Empty if the author gave none.
  virtual const std::string& getName(PatternId id) const = 0;
  /// Unknown for a C++ pattern.
  virtual SourcePosition getPosition(PatternId id) const = 0;

  /// For a sentence: the name in quotes, or else the position.
  std::string describe(PatternId id) const;
  /// For a list: `Name (file:line)`, less whatever is not known.
  std::string label(PatternId id) const;
};

}  // namespace pdlvm
