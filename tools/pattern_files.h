#pragma once

#include <span>
#include <string>

#include "compiler/compiler.h"
#include "support/source_files.h"

namespace pdlvm::tools {

inline Status addPatternFiles(std::span<const std::string> paths, SourceFiles& sources,
                              Compiler& compiler) {
  for (const std::string& path : paths) {
    Result<Source> source = sources.load(path);
    PDLVM_TRY(source);
    PDLVM_TRY(compiler.addFile(source->name, source->text));
  }
  return {};
}

}  // namespace pdlvm::tools
