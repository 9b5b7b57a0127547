#include "tools/phase_timer.h"

#include <fmt/core.h>

#include <string_view>

namespace pdlvm::tools {

void PhaseTimer::end(Phase phase) {
  const Clock::time_point now = Clock::now();
  std::optional<double>& total = seconds_[static_cast<size_t>(phase)];
  total = total.value_or(0) + std::chrono::duration<double>(now - last_).count();
  last_ = now;
}

void PhaseTimer::charge(Phase phase, double seconds) {
  std::optional<double>& total = seconds_[static_cast<size_t>(phase)];
  total = total.value_or(0) + seconds;
  last_ += std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

std::string PhaseTimer::render(TimingFormat format) const {
  static constexpr std::array<std::string_view, kNumPhases> kNames = {"load",    "parse",  "match",
                                                                      "rewrite", "verify", "print"};
  if (format == TimingFormat::kNone) return "";

  std::string out;
  double total = 0;
  for (size_t i = 0; i < kNumPhases; ++i) {
    if (!seconds_[i]) continue;
    total += *seconds_[i];
    out += format == TimingFormat::kJson
               ? fmt::format("{}\"{}\": {:.9f}", out.empty() ? "" : ", ", kNames[i], *seconds_[i])
               : fmt::format("{:8}{:10.6f} s\n", kNames[i], *seconds_[i]);
  }
  if (format == TimingFormat::kJson) return fmt::format("{{{}}}\n", out);
  return out + fmt::format("{:8}{:10.6f} s\n", "total", total);
}

}  // namespace pdlvm::tools
