#include "pdlvm/engine/driver/budget.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace pdlvm::driver {

void Budget::setDefault(std::function<uint64_t()> countInput) {
  if (limit_ != kUnlimited) return;
  countInput_ = std::move(countInput);
  setLimitFor(0);
}

void Budget::setLimitFor(uint64_t numOperations) {
  constexpr uint64_t kBaseRewrites = 1'000'000;
  constexpr uint64_t kRewritesPerOperation = 10;
  constexpr uint64_t kOperandsPerRewrite = 64;
  limit_ = kBaseRewrites + (kRewritesPerOperation * numOperations);
  operandLimit_ = limit_ * kOperandsPerRewrite;
}

Status Budget::growOrFail() {
  if (countInput_) setLimitFor(std::exchange(countInput_, nullptr)());
  const auto exceeds = [&](uint64_t limit, std::string_view unit) {
    constexpr uint64_t kRecent = 1000;
    return blame(fmt::format("rewriting did not end within its budget of {} {}", limit, unit),
                 total_ - std::min(total_, kRecent));
  };
  if (total_ > limit_) return exceeds(limit_, "rewrites");
  return operands_ > operandLimit_ ? exceeds(operandLimit_, "changed operands") : Status();
}

Diagnostic Budget::blameForIterations(uint64_t maxIterations, uint64_t since) const {
  return blame(fmt::format("rewriting did not settle within {} iteration(s)", maxIterations),
               since);
}

Diagnostic Budget::blame(std::string_view problem, uint64_t since) const {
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

}  // namespace pdlvm::driver
