#pragma once

#include <set>
#include <string>

#include "pdlvm/support/result.h"

namespace pdlvm::tools {

/// A rule that makes `target` depend on `files`, as Make, Ninja and CMake read it.
Result<std::string> formatDepfile(const std::string& target, const std::set<std::string>& files);

}  // namespace pdlvm::tools
