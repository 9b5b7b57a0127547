#include <string>
#include <utility>

#include "pdlvm/analysis/explain/report.h"
#include "pdlvm/ir/dialects/standard.h"
#include "tools/commands.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"
#include "tools/stable_names.h"

namespace pdlvm::tools {
namespace {

/// As for `apply`, the patterns are compiled in a context of their own.
Status loadExplainer(IrJob& job, std::span<const std::string> paths, ir::Context& patternContext,
                     explain::Explainer& explainer) {
  ir::registerStandardDialects(patternContext);
  PDLVM_TRY(job.loadDialects(patternContext));
  Compiler compiler(patternContext, job.sources(), job.options().search.forCompiler());
  PDLVM_TRY(addPatternFiles(compiler, paths, job.sources()));
  Status loaded = explainer.load(compiler, job.hooks(), job.optTool());
  if (!loaded.ok() && loaded.error().position.file.empty() && paths.size() == 1) {
    loaded.error().position.file = paths.front();
  }
  return loaded;
}

}  // namespace

Status runExplain(const ExplainOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  ir::Context patternContext;
  explain::Explainer explainer(job.context());
  PDLVM_TRY(loadExplainer(job, options.patterns, patternContext, explainer));
  job.endLoad();

  Result<Source> input = sources.load(options.ir.input);
  PDLVM_TRY(input);
  StableNames names(*input);
  const auto nameInInput = [&](ir::Value value) {
    // An invented name would be of no use, as no IR is printed with it.
    const std::string name = names.nameOf(value);
    return name.starts_with("%_") ? "" : name;
  };
  explain::Report report(explainer, sources, nameInInput,
                         {options.pattern, options.line, options.showsAll});
  PDLVM_TRY(report.choosePatterns());

  size_t partsLeft = options.ir.splitInputFile ? splitInput(input->text).size() : 1;
  const auto inspect = [&](ir::Operation& module) -> Status {
    names.readModule(module);
    PDLVM_TRY(report.add(module, input->name));
    return --partsLeft == 0 ? report.checkLine(input->name) : Status();
  };
  return job.match(inspect, [&] { return std::move(report).finish(); });
}

}  // namespace pdlvm::tools
