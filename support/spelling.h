#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm {

/// Picks, among the names that it is shown, the one that a misspelt name most likely meant. Of a
/// name with dots, such as `arith.addi`, only one part may differ, and only that part's length
/// counts.
class Suggestion {
 public:
  explicit Suggestion(std::string_view misspelt) : misspelt_(misspelt) {}

  /// Takes a candidate that needs at most one edit for each three characters, or failing that one
  /// that `misspelt` is the start of.
  void consider(std::string_view candidate);

  bool isFound() const { return !best_.empty(); }
  /// "; did you mean `name`?", or nothing if no candidate was close.
  std::string text() const;
  /// `diagnostic` with that text at its end, and with the correction.
  Diagnostic addTo(Diagnostic diagnostic) const;

 private:
  std::string_view misspelt_;
  std::string best_;
  /// A candidate must have a lower cost than this, or the same and sort first.
  size_t cost_ = SIZE_MAX;
};

}  // namespace pdlvm
