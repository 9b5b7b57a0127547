#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "tools/options.h"

namespace pdlvm::tools {

enum class Phase { kLoad, kParse, kMatch, kRewrite, kVerify, kPrint };

/// Divides the time since its construction among phases, leaving none of it out.
class PhaseTimer {
 public:
  /// Charges the time since the previous call to `phase`, which may come up many times.
  void end(Phase phase);

  /// Charges `seconds` of that time to `phase`, and leaves the rest for the next call.
  void charge(Phase phase, double seconds);

  /// The seconds of each phase that took place. JSON takes one line.
  std::string render(TimingFormat format) const;

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr size_t kNumPhases = static_cast<size_t>(Phase::kPrint) + 1;

  Clock::time_point last_ = Clock::now();
  std::array<std::optional<double>, kNumPhases> seconds_;
};

}  // namespace pdlvm::tools
