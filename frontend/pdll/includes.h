#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::pdll {

inline constexpr std::string_view kStandardLibrary = "pdlvm/std.pdll";
/// The part of it that upstream could not parse. It comes with the other.
inline constexpr std::string_view kLibraryExtensions = "pdlvm/std_extensions.pdll";
/// Before the name of one of its functions, this gives that of the hook.
inline constexpr std::string_view kHookPrefix = "pdlvm.";

/// The path of the file `name` in the folder of `includer`, if there is one other than that itself.
std::optional<std::string> findBeside(const std::string& name, std::string_view includer);

/// Reads the PDLL file that an `#include` in `includer` names. It looks beside that file, then
/// where upstream does, in the working directory and the include directories, and last among
/// pdlvm's own.
Source readInclude(const Name& file, std::string_view includer, const ods::Options& options,
                   SourceFiles& sources);

/// Whether two names lead to one file.
bool isSameFile(std::string_view a, std::string_view b);

}  // namespace pdlvm::pdll
