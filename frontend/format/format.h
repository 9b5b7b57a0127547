#pragma once

#include <string>

#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::format {

/// The PDLL of `source` in its one layout, or its syntax errors. Only white space between tokens
/// changes. Of the old layout, it keeps empty lines, which line a comment is on, the kind of line
/// end and a byte-order mark.
Result<std::string> formatPdll(const Source& source);

}  // namespace pdlvm::format
