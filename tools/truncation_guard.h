#pragma once

#include "pdlvm/support/source_files.h"

namespace pdlvm::tools {

/// From now on, if `mapped` is read after its file has been truncated, the process ends with an
/// error that names the file, and not with SIGBUS. No output file has changed by then.
void guardAgainstTruncation(const Source& mapped);

}  // namespace pdlvm::tools
