#pragma once

#include <string_view>

#include "frontend/ods/ods.h"
#include "frontend/pdll/ast.h"
#include "support/source_files.h"

namespace pdlvm::pdll {

inline constexpr std::string_view kStandardLibrary = "pdlvm/std.pdll";

/// Reads the PDLL file that an `#include` names. It looks where upstream does, in the working
/// directory and then in the include directories, and after that among pdlvm's own files.
Source readInclude(const Name& file, const ods::Options& options, SourceFiles& sources);

/// Whether two names lead to one file.
bool isSameFile(std::string_view a, std::string_view b);

}  // namespace pdlvm::pdll
