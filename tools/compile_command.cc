#include <filesystem>
#include <set>
#include <string>
#include <system_error>
#include <utility>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/compiler/cpp_header.h"
#include "pdlvm/frontend/drr/drr.h"
#include "pdlvm/ir/text/printer.h"
#include "tools/commands.h"
#include "tools/depfile.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Result<std::string> emitPdll(const CompileOptions& options, const Compiler::Options& settings,
                             SourceFiles& sources) {
  Result<Source> source = sources.load(options.patterns.front());
  PDLVM_TRY(source);
  if (!drr::isTablegen(*source)) {
    return Diagnostic({std::string(source->name)}, "--emit=pdll takes DRR rules in a .td file");
  }
  const std::filesystem::path output = options.output == kStandardStream ? "" : options.output;
  return drr::writePdllFile(processContext(), *source, settings, output.parent_path());
}

Result<std::string> compileAll(const CompileOptions& options, const Compiler::Options& settings,
                               SourceFiles& sources) {
  Compiler compiler(processContext(), sources, settings);
  if (options.strip) compiler.setDebugInfo(bytecode::DebugInfo::kStrip);
  PDLVM_TRY(addPatternFiles(compiler, options.patterns, sources));
  const EmitLevel level = options.emit;
  if (level == EmitLevel::kBytecode || level == EmitLevel::kCpp) {
    Result<bytecode::Program> program = compiler.takeProgram();
    PDLVM_TRY(program);
    PDLVM_TRY(bytecode::verify(*program));
    if (level == EmitLevel::kBytecode) return bytecode::serialize(*program);
    const bool isForDrr = compiler.hasDrr() || options.cppFunction == kDrrCppFunction;
    const std::string usual(isForDrr ? kDrrCppFunction : kDefaultCppFunction);
    return writeCppHeader(*program, compiler.nativeBodies(), options.cppFunction.value_or(usual),
                          isForDrr ? RuleClasses::kDefine : RuleClasses::kOmit);
  }
  Result<ir::Operation*> module =
      level == EmitLevel::kPdl ? compiler.takePdl() : compiler.takePdlInterp();
  PDLVM_TRY(module);
  return ir::toString(**module);
}

/// Bytecode or MLIR text may be replaced with more of its kind, but PDLL or TableGen would be lost.
Status checkSourcesSurvive(const CompileOptions& options, const std::set<std::string>& filesRead) {
  for (const std::string& path : filesRead) {
    const auto isSameAs = [&](const std::string& other) {
      std::error_code missing;
      return std::filesystem::equivalent(path, other, missing);
    };
    const bool isSource = path.ends_with(".pdll") || path.ends_with(".td");
    if ((isSource && isSameAs(options.output)) || (options.depfile && isSameAs(*options.depfile))) {
      return Diagnostic({path}, "will not overwrite a file that the patterns come from");
    }
  }
  return {};
}

}  // namespace

Status runCompile(const CompileOptions& options, SourceFiles& sources) {
  std::set<std::string> filesRead(options.patterns.begin(), options.patterns.end());
  filesRead.erase(std::string(kStandardStream));
  Compiler::Options settings = options.search.forCompiler();
  settings.filesRead = options.depfile ? &filesRead : nullptr;
  settings.hostCompilesCpp = options.emit == EmitLevel::kCpp;
  Result<std::string> output = options.emit == EmitLevel::kPdll
                                   ? emitPdll(options, settings, sources)
                                   : compileAll(options, settings, sources);
  PDLVM_TRY(output);
  PDLVM_TRY(checkSourcesSurvive(options, filesRead));
  // The depfile goes first, so that a new output never stands beside an old list.
  if (options.depfile) {
    Result<std::string> rule = formatDepfile(options.output, filesRead);
    PDLVM_TRY(rule);
    PDLVM_TRY(writeFile(*options.depfile, *rule));
  }
  return writeFile(options.output, *output);
}

}  // namespace pdlvm::tools
