#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <vector>

#include "engine/rewrite/blame.h"
#include "engine/rewrite/drivers.h"
#include "engine/rewrite/pattern_applicator.h"
#include "ir/walk.h"
#include "support/escape.h"
#include "tools/commands.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Status countMatches(IrJob& job, const PatternSet& patterns) {
  std::vector<uint64_t> counts(patterns.size());
  const auto count = [&](ir::Operation& module) {
    PatternApplicator applicator(patterns);
    ir::walkPreOrder(module, [&](ir::Operation& op) {
      if (const std::optional<PatternId> best = applicator.findBest(&op)) ++counts[*best];
    });
    return Status();
  };
  const auto report = [&] {
    std::string text;
    for (PatternId id = 0; id < counts.size(); ++id) {
      const std::string& name = patterns.getName(id);
      text +=
          fmt::format("{} {}\n", counts[id], name.empty() ? patterns.describe(id) : oneLine(name));
    }
    return text;
  };
  return job.match(count, report);
}

Status runDriver(ir::Operation& module, const PatternSet& patterns, const ApplyOptions& options) {
  if (options.driver == Driver::kWalk) {
    return walkAndApplyPatterns(module, patterns, {.maxRewrites = options.maxRewrites});
  }
  GreedyConfig config{
      .topDown = options.topDown, .maxRewrites = options.maxRewrites, .fold = options.fold};
  config.maxIterations = options.maxIterations.value_or(config.maxIterations);
  return applyPatternsGreedily(module, patterns, config);
}

}  // namespace

Status runApply(const ApplyOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  PatternSet patterns(job.context());
  PDLVM_TRY(loadPatterns(job, options.patterns, patterns));
  job.endLoad();
  if (options.matchOnly) return countMatches(job, patterns);
  return job.rewrite(
      [&](ir::Operation& module) { return runDriver(module, patterns, options); },
      [&](ir::VerifyError error) { return blamePatterns(std::move(error), patterns); });
}

}  // namespace pdlvm::tools
