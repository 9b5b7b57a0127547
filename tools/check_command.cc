#include <fmt/core.h>

#include <string>
#include <vector>

#include "pdlvm/analysis/check/check.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

Status runCheck(const CheckOptions& options, SourceFiles& sources) {
  Compiler compiler(processContext(), sources, options.search.forCompiler());
  for (const std::string& path : options.patterns) PDLVM_TRY(compiler.addFile(path));
  Result<std::vector<check::Warning>> warnings =
      check::checkPatterns(compiler, processContext(), options.disabled);
  PDLVM_TRY(warnings);
  for (const check::Warning& warning : *warnings) {
    printToStandardError(check::render(warning, sources));
  }
  if (!options.warningsAreErrors || warnings->empty()) return {};
  return Diagnostic(fmt::format("{} warning{}, and --werror is given", warnings->size(),
                                warnings->size() == 1 ? "" : "s"));
}

}  // namespace pdlvm::tools
