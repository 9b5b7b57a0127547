#include "pdlvm/analysis/trace/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace pdlvm::trace {

void Statistics::beginAttempt(PatternId pattern, std::vector<PatternId> matches) {
  rivals_ = std::move(matches);
  // The stronger ones have been tried. A pattern that searches users may be listed many times.
  rivals_.erase(rivals_.begin(), std::ranges::find(rivals_, pattern));
  std::erase(rivals_, pattern);
  rivals_.erase(std::unique(rivals_.begin(), rivals_.end()), rivals_.end());
}

void Statistics::endAttempt(PatternId pattern, bool applied) {
  if (applied) {
    ++counts_[pattern].rewrites;
    for (const PatternId rival : rivals_) {
      ++counts_[rival].lost;
      counts_[rival].lastLostTo = pattern;
    }
  } else {
    ++counts_[pattern].failed;
  }
}

std::string Statistics::render() const {
  std::string idle;
  size_t numIdle = 0;
  for (PatternId id = 0; id < numListed_; ++id) {
    if (counts_[id].rewrites != 0) continue;
    ++numIdle;
    idle += fmt::format("  {}: {}\n", patterns_.label(id), whyNeverFired(counts_[id]));
  }
  return fmt::format("{}{} of {} pattern(s) never fired{}\n{}", renderTable(), numIdle, numListed_,
                     numIdle != 0 ? ":" : "", idle);
}

std::string Statistics::renderTable() const {
  std::vector<PatternId> matched;
  for (PatternId id = 0; id < counts_.size(); ++id) {
    if (counts_[id].matches() != 0) matched.push_back(id);
  }
  std::ranges::stable_sort(matched, std::greater(),
                           [&](PatternId id) { return counts_[id].rewrites; });

  static constexpr std::string_view kRow = "{:>9} {:>9} {:>9} {:>9}  {}\n";
  std::string table = fmt::format(kRow, "matches", "rewrites", "lost", "failed", "pattern");
  const auto addRow = [&](const Counts& counts, std::string_view label) {
    table +=
        fmt::format(kRow, counts.matches(), counts.rewrites, counts.lost, counts.failed, label);
  };
  Counts total;
  for (const PatternId id : matched) {
    addRow(counts_[id], patterns_.label(id));
    total.rewrites += counts_[id].rewrites;
    total.lost += counts_[id].lost;
    total.failed += counts_[id].failed;
  }
  addRow(total, "in all");
  return table;
}

std::string Statistics::whyNeverFired(const Counts& counts) const {
  if (counts.failed != 0) return "its rewrite failed";
  if (counts.lost != 0) return "lost to " + patterns_.label(counts.lastLostTo);
  return "no match";
}

}  // namespace pdlvm::trace
