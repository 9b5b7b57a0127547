#include <utility>

#include "pdlvm/analysis/explain/ir_report.h"
#include "tools/commands.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {

Status runExplain(const ExplainOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  explain::IrReport explained(job.context(), sources,
                              {options.pattern, options.line, options.showsAll});
  const auto link = [&](const bytecode::Program& program, const Hooks& hooks) {
    return explained.load(program, hooks);
  };
  PDLVM_TRY(loadPatterns(job, options.patterns, link,
                         {.filter = options.filter,
                          .skipsWithoutHooks = true,
                          .debugInfo = bytecode::DebugInfo::kKeep}));
  job.endLoad();

  Result<Source> input = sources.load(options.ir.input);
  PDLVM_TRY(input);
  explain::Report& report = explained.report();
  PDLVM_TRY(report.choosePatterns());
  size_t partsLeft = options.ir.splitInputFile ? splitInput(input->text).size() : 1;
  const auto inspect = [&](ir::Operation& module) -> Status {
    PDLVM_TRY(explained.add(module, *input));
    return --partsLeft == 0 ? report.checkLine(input->name) : Status();
  };
  return job.match(inspect, [&] { return std::move(report).finish(); });
}

}  // namespace pdlvm::tools
