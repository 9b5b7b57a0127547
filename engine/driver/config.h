#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/engine/vm/attribute_budget.h"

namespace pdlvm {

/// What a driver's `maxRewrites` means, if it is set.
enum class OnLimit : uint8_t {
  /// It is a budget, and one more rewrite is an error.
  kError,
  /// The driver succeeds directly after that many rewrites; for 0, before it changes anything.
  /// Folding and erasing dead operations do not count as rewrites.
  kStop,
};

namespace driver {

template <class Listener>
struct GreedyConfig {
  /// Visits operations from the first to the last and outside in, rather than the other way.
  bool topDown = false;
  /// Each iteration offers every operation once, and again whenever it may have changed. The last
  /// one must change nothing.
  uint64_t maxIterations = 10;
  /// For the whole run. The default is a million, and ten for each operation in the input;
  /// it also runs out once the rewrites have set 64 times that many operands.
  std::optional<uint64_t> maxRewrites;
  Listener* listener = nullptr;
  /// Tries to fold each operation before the patterns see it. Each iteration also starts by merging
  /// equal constants and moving them to the start of the nearest isolated region.
  bool fold = false;
  OnLimit onLimit = OnLimit::kError;
  /// Verifies the IR after each rewrite, and stops at the first that leaves it invalid.
  bool verifyEach = false;
  /// If null, the run has one of its own: `AttributeBudget::forRewrites(maxRewrites)`.
  vm::AttributeBudget* attributeBudget = nullptr;
  /// Whether constants are merged and moved. By default, that goes with `fold`.
  std::optional<bool> cseConstants;
  /// With `kStop`, running out of iterations is no error.
  OnLimit onMaxIterations = OnLimit::kError;
};

template <class Listener>
struct WalkConfig {
  std::optional<uint64_t> maxRewrites;
  Listener* listener = nullptr;
  OnLimit onLimit = OnLimit::kError;
  bool verifyEach = false;
};

}  // namespace driver
}  // namespace pdlvm
