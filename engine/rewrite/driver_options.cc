#include "pdlvm/engine/rewrite/driver_options.h"

#include <fmt/core.h>

namespace pdlvm {

Status checkDriverOptions(const DriverOptions& options, std::string_view prefix) {
  if (options.driver == DriverOptions::Driver::kWalk &&
      (options.topDown || options.fold || options.maxIterations)) {
    return Diagnostic(fmt::format(
        "{0}fold, {0}top-down and {0}max-iterations are for the greedy driver", prefix));
  }
  if (options.onLimit == OnLimit::kStop && !options.maxRewrites) {
    return Diagnostic(fmt::format("{0}on-limit=stop needs {0}max-rewrites", prefix));
  }
  return {};
}

Status runDriver(ir::Operation& root, const PatternSet& patterns, const DriverOptions& options,
                 Rewriter::Listener* listener) {
  if (options.driver == DriverOptions::Driver::kWalk) {
    return walkAndApplyPatterns(root, patterns,
                                {.maxRewrites = options.maxRewrites,
                                 .listener = listener,
                                 .onLimit = options.onLimit,
                                 .verifyEach = options.verifyEach});
  }
  GreedyConfig config{.topDown = options.topDown,
                      .maxRewrites = options.maxRewrites,
                      .listener = listener,
                      .fold = options.fold,
                      .onLimit = options.onLimit,
                      .verifyEach = options.verifyEach};
  config.maxIterations = options.maxIterations.value_or(config.maxIterations);
  return applyPatternsGreedily(root, patterns, config);
}

}  // namespace pdlvm
