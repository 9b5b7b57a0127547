#include <string>
#include <utility>

#include "pdlvm/engine/conversion/setup/configured_conversion.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

constexpr auto kTrace = [](std::string_view line) { printToStandardError(line); };

Status printAnalysis(IrJob& job, const ConfiguredConversion& conversion) {
  std::string report;
  const auto analyze = [&](ir::Operation& module) -> Status {
    Result<std::string> lines = conversion.analyze(module, kTrace);
    PDLVM_TRY(lines);
    report += *lines;
    return {};
  };
  return job.match(analyze, [&] { return std::move(report); });
}

}  // namespace

Status runConvert(const ConvertOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  ConfiguredConversion conversion(job.context(), options.conversion);
  PDLVM_TRY(conversion.load([&](std::span<const std::string> paths, LinkProgram link) {
    return loadPatterns(job, paths, link,
                        {.skipsWithoutHooks = options.conversion.trace ||
                                              options.conversion.filter.skipsMissingHooks,
                         .isForConversion = true});
  }));
  job.addInputCheck([&](auto modules) { return conversion.checkNames(modules); });
  job.endLoad();
  if (conversion.isAnalysis()) return printAnalysis(job, conversion);
  return job.rewrite([&](ir::Operation& module) { return conversion.convert(module, kTrace); },
                     [&](ir::VerifyError error) {
                       return blamePatterns(std::move(error), conversion.getPatterns());
                     });
}

}  // namespace pdlvm::tools
