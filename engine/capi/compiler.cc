#include "pdlvm/engine/capi/compiler.h"

#include <tuple>

#include "pdlvm/engine/capi/patterns.h"
#include "pdlvm/support/escape.h"

using namespace pdlvm;
using namespace pdlvm::capi;

CompileSettings::CompileSettings(const PdlvmCompileOptions* options) {
  const PdlvmCompileOptions given = readGrowable(options);
  paths_.includeDirectories = unwrap(given.includeDirectories);
  if (given.tablegen.size != 0) paths_.tablegen = unwrap(given.tablegen);
  if (given.optTool.size != 0) paths_.optTool = unwrap(given.optTool);
  dialects_ = unwrap(given.dialects);
  onWarning_ = given.onWarning;
  userData_ = given.userData;
  debugInfo_ = (given.flags & PDLVM_COMPILE_STRIP) != 0 ? bytecode::DebugInfo::kStrip
                                                        : bytecode::DebugInfo::kKeep;
}

Result<Source> capi::addSource(const PdlvmSource& source, SourceFiles& sources) {
  const std::string name(unwrap(source.name));
  if (source.text.data == nullptr) return sources.load(name);
  const Source added = sources.add(name, std::string(unwrap(source.text)));
  if (added.text != unwrap(source.text)) refuse("two different texts are named ", quote(name));
  return added;
}

Status CompileSettings::withCompiler(std::span<const PdlvmSource> inputs, SourceFiles& sources,
                                     FunctionRef<Status(Compiler&, ir::Context&)> use) const {
  PdlvmContextImpl context;
  for (const std::string& path : dialects_) PDLVM_TRY(loadDialect(context, path, sources));
  Compiler compiler(context, sources, paths_);
  compiler.setDebugInfo(debugInfo_);
  for (const PdlvmSource& input : inputs) {
    Result<Source> source = addSource(input, sources);
    PDLVM_TRY(source);
    PDLVM_TRY(compiler.add(*source));
  }
  return use(compiler, context);
}

Result<bytecode::Program> CompileSettings::compile(std::span<const PdlvmSource> inputs,
                                                   SourceFiles& sources) const {
  Result<bytecode::Program> program = bytecode::Program();
  PDLVM_TRY(withCompiler(inputs, sources, [&](Compiler& compiler, ir::Context& /*context*/) {
    for (const Diagnostic& diagnostic : compiler.warnings()) {
      PdlvmErrorImpl warning{diagnostic, sources.render(diagnostic, "warning")};
      if (onWarning_ != nullptr) onWarning_(&warning, userData_);
    }
    program = compiler.takeProgram();
    return Status();
  }));
  return program;
}

Status CompileSettings::loadDialect(ir::Context& context, const std::string& path,
                                    SourceFiles& sources) const {
  Result<ods::Records> records = ods::load(context, path, paths_);
  if (records.ok()) return {};
  // So that the error can quote its line. It does without if the file cannot be read.
  const SourcePosition& position = records.error().position;
  if (position.column != 0) std::ignore = sources.load(position.file);
  return std::move(records.error());
}

PdlvmError pdlvmCompile(const PdlvmSource* sources, size_t numSources,
                        const PdlvmCompileOptions* options, PdlvmProgram* created) {
  return guard([&]() -> PdlvmError {
    PdlvmProgram& result = clear(created);
    SourceFiles files;
    Result<bytecode::Program> program =
        CompileSettings(options).compile(spanOf(sources, numSources), files);
    if (!program.ok()) return wrap(std::move(program.error()), files);
    result = new PdlvmProgramImpl{std::move(*program)};
    return nullptr;
  });
}

PdlvmError pdlvmContextLoadDialect(PdlvmContext context, PdlvmString path,
                                   const PdlvmCompileOptions* options) {
  return guard([&] {
    expect(!require(context)->isFrozen, "the context is frozen");
    SourceFiles files;
    return wrap(CompileSettings(options).loadDialect(*context, std::string(unwrap(path)), files),
                files);
  });
}
