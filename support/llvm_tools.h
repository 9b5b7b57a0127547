#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "pdlvm/support/diagnostic.h"
#include "pdlvm/support/process.h"

/// Finds LLVM's programs, and reads their errors.

namespace pdlvm {

/// The program at `name`. A name with no folder is first looked for on the PATH.
std::optional<std::filesystem::path> findProgram(const std::filesystem::path& name);

/// Of the programs `name` and `name-N` on the PATH, the one from the latest version of LLVM.
std::optional<std::filesystem::path> findNewestLlvmTool(std::string_view name);

/// The first error of a failed `run` that has a place, with its notes. If there is none, an error
/// with no position that says how `tool` failed.
Diagnostic readLlvmError(const std::filesystem::path& tool, const ProcessOutput& run);

}  // namespace pdlvm
