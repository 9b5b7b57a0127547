#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/ods/record.h"

namespace pdlvm::ods {

/// Finds `llvm-tblgen` and `file`, and runs the one on the other. With `text`, the file is not
/// looked for, and need not exist.
Result<RecordSet> runTablegen(const std::string& file, const Options& options,
                              std::optional<std::string_view> text = {});

/// The folder of headers that is installed with `llvm-tblgen`. Nothing if that is not found.
std::optional<std::string> findInstalledIncludes(const Options& options);

}  // namespace pdlvm::ods
