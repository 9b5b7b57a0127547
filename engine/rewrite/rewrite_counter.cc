#include "pdlvm/engine/rewrite/rewrite_counter.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace pdlvm {

Diagnostic RewriteCounter::overBudget(uint64_t limit, std::string_view unit) const {
  constexpr uint64_t kRecent = 1000;
  return blame(fmt::format("rewriting did not end within its budget of {} {}", limit, unit),
               total_ - std::min(total_, kRecent));
}

Diagnostic RewriteCounter::blame(std::string_view problem, uint64_t since) const {
  constexpr size_t kMostNamed = 10;
  std::vector<PatternId> firing;
  for (const auto& [id, total] : lastFired_) {
    if (total > since) firing.push_back(id);
  }
  std::ranges::sort(firing, std::greater(), [&](PatternId id) { return lastFired_.at(id); });

  Diagnostic error{std::string(problem)};
  for (const PatternId id : std::span(firing).first(std::min(firing.size(), kMostNamed))) {
    error.addNote(patterns_.getPosition(id),
                  fmt::format("pattern {} was still firing", patterns_.describe(id)));
  }
  if (firing.size() > kMostNamed) {
    error.addNote({}, fmt::format("so were {} more", firing.size() - kMostNamed));
  }
  return error;
}

}  // namespace pdlvm
