#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pdlvm/analysis/trace/ir_observer.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/driver_options.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/escape.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Status countMatches(IrJob& job, const PatternSet& patterns) {
  std::vector<uint64_t> counts(patterns.size());
  const auto count = [&](ir::Operation& module) {
    PatternApplicator applicator(patterns);
    ir::Operation* last = &module;
    ir::walkPreOrder(module, [&](ir::Operation& op) {
      if (applicator.hasFailed()) return;
      last = &op;
      if (const std::optional<PatternId> best = applicator.findBest(&op)) ++counts[*best];
    });
    return applicator.hasFailed() ? applicator.takeError(last) : Status();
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

/// Rewrites with the listeners that `--trace` and `--stats` ask for.
Status rewriteAndReport(IrJob& job, const PatternSet& patterns, const ApplyOptions& options,
                        FunctionRef<Diagnostic(ir::VerifyError)> blame) {
  Result<Source> input = job.sources().load(options.ir.input);
  PDLVM_TRY(input);
  constexpr auto kWrite = [](std::string_view text) { printToStandardError(text); };
  trace::IrObserver observer(patterns);
  if (options.trace) observer.enableTrace(*input, options.ir.generic, kWrite);
  if (options.stats) observer.enableStatistics();

  // The statistics cover all parts of the input, and come before the job's timing.
  size_t partsLeft = options.ir.splitInputFile ? splitInput(input->text).size() : 1;
  const auto transform = [&](ir::Operation& module) {
    Status status = observer.run(module, options.driver);
    if (--partsLeft == 0 && options.stats) printToStandardError(observer.renderStatistics());
    return status;
  };
  return job.rewrite(transform, blame);
}

}  // namespace

Status runApply(const ApplyOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  PatternSet patterns(job.context());
  PDLVM_TRY(loadPatterns(job, options.patterns, patterns,
                         {.filter = options.filter, .skipsWithoutHooks = options.trace}));
  job.endLoad();
  if (options.matchOnly) return countMatches(job, patterns);
  const auto blame = [&](ir::VerifyError error) {
    return blamePatterns(std::move(error), patterns);
  };
  if (options.trace || options.stats) return rewriteAndReport(job, patterns, options, blame);
  return job.rewrite(
      [&](ir::Operation& module) { return runDriver(module, patterns, options.driver); }, blame);
}

}  // namespace pdlvm::tools
