#pragma once

#include <span>
#include <string>

#include "compiler/compiler.h"
#include "tools/console.h"

namespace pdlvm::tools {

/// Adds the files to `compiler`, which reads through `sources`, and shows its warnings.
inline Status addPatternFiles(Compiler& compiler, std::span<const std::string> paths,
                              SourceFiles& sources) {
  for (const std::string& path : paths) PDLVM_TRY(compiler.addFile(path));
  for (const Diagnostic& warning : compiler.warnings()) {
    printToStandardError(sources.render(warning, "warning"));
  }
  return {};
}

}  // namespace pdlvm::tools
