#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pdlvm/engine/rewrite/drivers.h"

namespace pdlvm {

/// A driver and its settings, as the user of `pdlvm apply` or of the pass `apply` gives them.
struct DriverOptions {
  enum class Driver : uint8_t { kGreedy, kWalk };

  Driver driver = Driver::kGreedy;
  bool topDown = false;
  bool fold = false;
  bool verifyEach = false;
  /// At least 1.
  std::optional<uint64_t> maxIterations;
  std::optional<uint64_t> maxRewrites;
  OnLimit onLimit = OnLimit::kError;
};

/// An error if an option would have no effect. It writes `prefix` before each option's name.
Status checkDriverOptions(const DriverOptions& options, std::string_view prefix);

Status runDriver(ir::Operation& root, const PatternSet& patterns, const DriverOptions& options,
                 Rewriter::Listener* listener = nullptr);

}  // namespace pdlvm
