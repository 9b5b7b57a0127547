#include "pdlvm/frontend/format/line_breaker.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace pdlvm::format {
namespace {

constexpr size_t kColumns = 100;
constexpr size_t kCostOfExcessColumn = 1000;
constexpr size_t kCostOfTornClause = 40;

size_t widthOf(std::string_view text) {
  return std::ranges::count_if(
      text, [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; });
}

/// The best way to lay out the cells from one that starts a line.
struct Layout {
  size_t cost = SIZE_MAX;
  size_t nextLine = 0;
};

Layout layOutFrom(std::span<const Cell> cells, size_t first, std::span<const Layout> later) {
  Layout best;
  size_t column = cells[first].indent;
  size_t excess = 0;
  size_t cheapestClause = SIZE_MAX;
  const auto costOfTearingAt = [&](size_t index) {
    const bool tears =
        index != 0 && index != cells.size() && *cells[index].breakCost > cheapestClause;
    return tears ? kCostOfTornClause : 0;
  };
  for (size_t end = first + 1; end <= cells.size(); ++end) {
    const Cell& cell = cells[end - 1];
    column += (cell.hasSpace && end - 1 != first ? 1 : 0) +
              widthOf(cell.text.substr(0, cell.text.find_first_of("\r\n")));
    excess = std::max(excess, column - std::min(column, kColumns));
    if (cell.partsClauses && end - 1 != first)
      cheapestClause = std::min(cheapestClause, *cell.breakCost);
    const size_t lastBreak = cell.text.rfind('\n');
    if (lastBreak != std::string_view::npos) column = widthOf(cell.text.substr(lastBreak + 1));
    if (end != cells.size() && !cells[end].breakCost) continue;

    const size_t cost = (excess * kCostOfExcessColumn) + costOfTearingAt(first) +
                        costOfTearingAt(end) +
                        (end == cells.size() ? 0 : *cells[end].breakCost + later[end].cost);
    // Of two that cost the same, the one that fills the earlier line wins.
    if (cost <= best.cost) best = {cost, end};
    // Past a block of C++ the columns start anew, and trying on would take quadratic time.
    if (excess != 0 || (end - first > kColumns)) break;
  }
  return best;
}

}  // namespace

size_t breakLines(std::span<const Cell> cells, std::string& out) {
  std::vector<Layout> layouts(cells.size());
  for (size_t i = cells.size(); i-- != 0;) {
    if (i == 0 || cells[i].breakCost) layouts[i] = layOutFrom(cells, i, layouts);
  }
  size_t indent = 0;
  for (size_t first = 0; first != cells.size(); first = layouts[first].nextLine) {
    indent = cells[first].indent;
    out.append(first == 0 ? "" : "\n").append(indent, ' ');
    for (size_t i = first; i != layouts[first].nextLine; ++i) {
      out.append(i != first && cells[i].hasSpace ? " " : "").append(cells[i].text);
    }
  }
  return indent;
}

}  // namespace pdlvm::format
