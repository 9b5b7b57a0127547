#pragma once

#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/capi/handles.h"
#include "pdlvm/frontend/ods/ods.h"

namespace pdlvm::capi {

/// A copy of a PdlvmCompileOptions, strings and all.
class CompileSettings {
 public:
  explicit CompileSettings(const PdlvmCompileOptions* options);

  /// Compiles in a context of its own, so that a host's neither grows nor gains definitions.
  Result<bytecode::Program> compile(std::span<const PdlvmSource> inputs,
                                    SourceFiles& sources) const;

  Status loadDialect(ir::Context& context, const std::string& path, SourceFiles& sources) const;

 private:
  ods::Options paths_;
  std::vector<std::string> dialects_;
  decltype(PdlvmCompileOptions::onWarning) onWarning_;
  void* userData_;
};

}  // namespace pdlvm::capi
