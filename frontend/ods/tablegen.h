#pragma once

#include <string>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/ods/record.h"

namespace pdlvm::ods {

/// Finds `llvm-tblgen` and `file`, and runs the one on the other.
Result<RecordSet> runTablegen(const std::string& file, const Options& options);

}  // namespace pdlvm::ods
