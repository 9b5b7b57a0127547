#include <set>
#include <string>

#include "bytecode/file_format.h"
#include "bytecode/verifier.h"
#include "compiler/compiler.h"
#include "compiler/cpp_header.h"
#include "ir/text/printer.h"
#include "tools/commands.h"
#include "tools/depfile.h"
#include "tools/ir_job.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {
namespace {

Result<std::string> emit(Compiler& compiler, const CompileOptions& options) {
  const EmitLevel level = options.emit;
  if (level == EmitLevel::kBytecode || level == EmitLevel::kCpp) {
    Result<bytecode::Program> program = compiler.takeProgram();
    PDLVM_TRY(program);
    PDLVM_TRY(bytecode::verify(*program));
    if (level == EmitLevel::kBytecode) return bytecode::serialize(*program);
    return writeCppHeader(*program, compiler.nativeBodies(),
                          options.cppFunction.value_or(std::string(kDefaultCppFunction)));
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
      {options.includeDirectories, options.tablegen, options.depfile ? &filesRead : nullptr,
       /*hostCompilesCpp=*/options.emit == EmitLevel::kCpp});
  PDLVM_TRY(addPatternFiles(compiler, options.patterns, sources));
  Result<std::string> output = emit(compiler, options);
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
