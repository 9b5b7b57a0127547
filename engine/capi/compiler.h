#pragma once

#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/capi/handles.h"

namespace pdlvm::capi {

/// A copy of a PdlvmCompileOptions, strings and all.
class CompileSettings {
 public:
  explicit CompileSettings(const PdlvmCompileOptions* options);

  /// Compiles in a context of its own, so that a host's neither grows nor gains definitions.
  Result<bytecode::Program> compile(std::span<const PdlvmSource> inputs,
                                    SourceFiles& sources) const;

  /// Gives `use` a compiler that has read `inputs`, and its context.
  Status withCompiler(std::span<const PdlvmSource> inputs, SourceFiles& sources,
                      FunctionRef<Status(Compiler&, ir::Context&)> use) const;

  Status loadDialect(ir::Context& context, const std::string& path, SourceFiles& sources) const;

 private:
  ods::Options paths_;
  std::vector<std::string> dialects_;
  decltype(PdlvmCompileOptions::onWarning) onWarning_;
  void* userData_;
  bytecode::DebugInfo debugInfo_;
};

/// Adds the text to `sources`, or has that read the file.
Result<Source> addSource(const PdlvmSource& source, SourceFiles& sources);

}  // namespace pdlvm::capi
