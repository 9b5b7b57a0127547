#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/analysis/check/check.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {
namespace {

std::ptrdiff_t countLoweredUnits(const Compiler& compiler) {
  return std::ranges::count_if(compiler.getPdlByUnit(),
                               [](const auto& pdl) { return pdl.empty(); });
}

/// Gives a warning for each file that has patterns with no source.
Result<std::vector<check::Warning>> addFilesToCheck(Compiler& compiler, const CheckOptions& options,
                                                    SourceFiles& sources) {
  std::vector<check::Warning> warnings;
  for (const std::string& path : options.patterns) {
    const std::ptrdiff_t before = countLoweredUnits(compiler);
    Result<Source> source = sources.load(path);
    PDLVM_TRY(source);
    PDLVM_TRY(compiler.add(*source));
    if (countLoweredUnits(compiler) == before || options.disabled.contains(check::Kind::kUnchecked))
      continue;
    warnings.push_back({check::Kind::kUnchecked,
                        {{std::string(source->name)},
                         "cannot check bytecode or pdl_interp; give the PDLL or pdl source"}});
  }
  return warnings;
}

}  // namespace

Status runCheck(const CheckOptions& options, SourceFiles& sources) {
  Compiler compiler(processContext(), sources, options.search.forCompiler());
  Result<std::vector<check::Warning>> warnings = addFilesToCheck(compiler, options, sources);
  PDLVM_TRY(warnings);
  Result<std::vector<check::Warning>> found =
      check::checkPatterns(compiler, processContext(), options.disabled);
  PDLVM_TRY(found);
  std::ranges::move(*found, std::back_inserter(*warnings));

  for (check::Warning& warning : *warnings) {
    warning.diagnostic.message += fmt::format(" [{}]", check::nameOf(warning.kind));
    printToStandardError(sources.render(warning.diagnostic, "warning") + warning.example);
  }
  if (!options.warningsAreErrors || warnings->empty()) return {};
  return Diagnostic(fmt::format("{} warning{}, and --werror is given", warnings->size(),
                                warnings->size() == 1 ? "" : "s"));
}

}  // namespace pdlvm::tools
