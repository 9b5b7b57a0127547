#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "compiler/compiler.h"
#include "engine/rewrite/blame.h"
#include "engine/rewrite/drivers.h"
#include "engine/rewrite/pattern_applicator.h"
#include "ir/dialects/standard.h"
#include "ir/walk.h"
#include "support/escape.h"
#include "tools/commands.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Result<bytecode::Program> compileIn(ir::Context& context, const ApplyOptions& options,
                                    SourceFiles& sources) {
  Compiler compiler(context, sources, {options.ir.includeDirectories, options.ir.tablegen});
  PDLVM_TRY(addPatternFiles(compiler, options.patterns, sources));
  return compiler.takeProgram();
}

/// Sources are compiled in a context of their own. The job then learns only the definitions that
/// the program carries, and so gives the same result as it would from the compiled file.
Result<bytecode::Program> readPatterns(IrJob& job, const ApplyOptions& options,
                                       SourceFiles& sources) {
  const auto isCompiled = [](const std::string& path) { return path.ends_with(".pdlbc"); };
  if (std::ranges::all_of(options.patterns, isCompiled)) {
    return compileIn(job.context(), options, sources);
  }
  ir::Context context;
  ir::registerStandardDialects(context);
  PDLVM_TRY(job.loadDialects(context));
  return compileIn(context, options, sources);
}

Status loadPatterns(IrJob& job, const ApplyOptions& options, SourceFiles& sources,
                    PatternSet& patterns) {
  const std::vector<std::string>& paths = options.patterns;
  Result<bytecode::Program> program = readPatterns(job, options, sources);
  PDLVM_TRY(program);
  Status linked = patterns.add(*program);
  if (!linked.ok() && paths.size() == 1) linked.error().position.file = paths.front();
  return linked;
}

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
  GreedyConfig config{.topDown = options.topDown, .maxRewrites = options.maxRewrites};
  config.maxIterations = options.maxIterations.value_or(config.maxIterations);
  return applyPatternsGreedily(module, patterns, config);
}

}  // namespace

Status runApply(const ApplyOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.loadDialects(job.context()));
  PatternSet patterns(job.context());
  PDLVM_TRY(loadPatterns(job, options, sources, patterns));
  job.endLoad();
  if (options.matchOnly) return countMatches(job, patterns);
  return job.rewrite(
      [&](ir::Operation& module) { return runDriver(module, patterns, options); },
      [&](ir::VerifyError error) { return blamePatterns(std::move(error), patterns); });
}

}  // namespace pdlvm::tools
