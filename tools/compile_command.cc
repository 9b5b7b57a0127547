#include <set>
#include <string>

#include "bytecode/file_format.h"
#include "bytecode/verifier.h"
#include "compiler/compiler.h"
#include "ir/text/printer.h"
#include "tools/commands.h"
#include "tools/depfile.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Result<std::string> emit(Compiler& compiler, EmitLevel level) {
  if (level == EmitLevel::kBytecode) {
    Result<bytecode::Program> program = compiler.takeProgram();
    PDLVM_TRY(program);
    PDLVM_TRY(bytecode::verify(*program));
    return bytecode::serialize(*program);
  }
  Result<ir::Operation*> module =
      level == EmitLevel::kPdl ? compiler.takePdl() : compiler.takePdlInterp();
  PDLVM_TRY(module);
  return ir::toString(**module);
}

}  // namespace

Status runCompile(const CompileOptions& options, SourceFiles& sources) {
  std::set<std::string> filesRead;
  Compiler compiler(
      processContext(), sources,
      {options.includeDirectories, options.tablegen, options.depfile ? &filesRead : nullptr});
  PDLVM_TRY(addPatternFiles(compiler, options.patterns, sources));
  Result<std::string> output = emit(compiler, options.emit);
  PDLVM_TRY(output);
  // The depfile goes first, so that a new output never stands beside an old list.
  if (options.depfile) {
    Result<std::string> rule = formatDepfile(options.output, filesRead);
    PDLVM_TRY(rule);
    PDLVM_TRY(writeFile(*options.depfile, *rule));
  }
  return writeFile(options.output, *output);
}

}  // namespace pdlvm::tools
