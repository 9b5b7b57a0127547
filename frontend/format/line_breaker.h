#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace pdlvm::format {

/// A token, and the gap before it.
struct Cell {
  std::string_view text;
  bool hasSpace = false;
  /// Of starting a new line here. Nothing where none may start.
  std::optional<size_t> breakCost;
  /// The gap parts two clauses. A line that goes over it should not start or end at a dearer one.
  bool partsClauses = false;
  /// Of the line that starts here.
  size_t indent = 0;
};

/// Appends `cells` in lines of 100 columns, with the breaks that cost least in all. The first
/// starts a line. It gives the indent of the last line, which it does not end.
size_t breakLines(std::span<const Cell> cells, std::string& out);

}  // namespace pdlvm::format
