#pragma once

#include <span>
#include <string>

#include "frontend/pdll/ast.h"
#include "support/source_files.h"

namespace pdlvm::pdll {

/// Reads the PDLL file that an `#include` names. It looks where upstream does, in the working
/// directory and then in `directories`, and after that among the files that come with pdlvm.
Source readInclude(const Name& file, std::span<const std::string> directories,
                   SourceFiles& sources);

/// Whether two names lead to one file.
bool isSameFile(std::string_view a, std::string_view b);

}  // namespace pdlvm::pdll
