#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pdlvm {

/// Picks, among the names that it is shown, the one that a misspelt name most likely meant.
class Suggestion {
 public:
  explicit Suggestion(std::string_view misspelt);

  void consider(std::string_view candidate);

  /// "; did you mean `name`?", or nothing if no candidate was close.
  std::string text() const;

 private:
  std::string_view misspelt_;
  std::string best_;
  /// A candidate must take fewer edits than this, or as many and sort first.
  size_t distance_;
};

}  // namespace pdlvm
