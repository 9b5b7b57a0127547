#include "tools/pattern_files.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/conversion/conversion_pattern_set.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/engine/rewrite/constant_spellings.h"
#include "pdlvm/ir/dialects/standard.h"
#include "tools/console.h"

namespace pdlvm::tools {
namespace {

Result<bytecode::Program> compileIn(ir::Context& context, const IrJob& job,
                                    std::span<const std::string> paths,
                                    bytecode::DebugInfo debugInfo) {
  Compiler compiler(context, job.sources(), job.options().search.forCompiler());
  compiler.setDebugInfo(debugInfo);
  PDLVM_TRY(addPatternFiles(compiler, paths, job.sources()));
  return compiler.takeProgram();
}

/// Sources are compiled in a context of their own. The job then learns only the definitions that
/// the program carries, and so gives the same result as it would from the compiled file.
Result<bytecode::Program> readPatterns(IrJob& job, std::span<const std::string> paths,
                                       bytecode::DebugInfo debugInfo) {
  const auto isCompiled = [](const std::string& path) { return path.ends_with(".pdlbc"); };
  if (std::ranges::all_of(paths, isCompiled))
    return compileIn(job.context(), job, paths, debugInfo);
  ir::Context context;
  ir::registerStandardDialects(context);
  PDLVM_TRY(job.loadDialects(context));
  return compileIn(context, job, paths, debugInfo);
}

Status skipWithoutHooks(IrJob& job, bytecode::Program& program, bool isForConversion) {
  Result<std::vector<Diagnostic>> warnings = removePatternsWithoutHooks(
      program, isForConversion ? withConversionHooks(job.hooks()) : job.hooks());
  PDLVM_TRY(warnings);
  for (const Diagnostic& warning : *warnings) {
    printToStandardError(job.sources().render(warning, "warning"));
  }
  return {};
}

}  // namespace

Status addPatternFiles(Compiler& compiler, std::span<const std::string> paths,
                       SourceFiles& sources) {
  for (const std::string& path : paths) PDLVM_TRY(compiler.addFile(path));
  for (const Diagnostic& warning : compiler.findAllWarnings()) {
    printToStandardError(sources.render(warning, "warning"));
  }
  return {};
}

Status loadPatterns(IrJob& job, std::span<const std::string> paths, LinkProgram link,
                    const LoadOptions& options) {
  for (const std::string& path : paths) PDLVM_TRY(job.checkSurvives(path));
  Result<bytecode::Program> program = readPatterns(job, paths, options.debugInfo);
  PDLVM_TRY(program);
  program = bytecode::selectPatterns(std::move(*program), options.filter);
  PDLVM_TRY(program);
  if (options.skipsWithoutHooks || options.filter.skipsMissingHooks) {
    PDLVM_TRY(skipWithoutHooks(job, *program, options.isForConversion));
  }
  PDLVM_TRY(learnSpellings(job.context(), *program, job.optTool()));
  Status linked = link(*program, job.hooks());
  if (!linked.ok() && paths.size() == 1) linked.error().position.file = paths.front();
  return linked;
}

Status loadPatterns(IrJob& job, std::span<const std::string> paths, PatternSet& patterns,
                    const LoadOptions& options) {
  const auto link = [&](const bytecode::Program& program, const Hooks& hooks) {
    return patterns.add(program, hooks);
  };
  return loadPatterns(job, paths, link, options);
}

}  // namespace pdlvm::tools
