#pragma once

#include <span>

#include "pdlvm/support/source_files.h"

namespace pdlvm::pdll {

/// The files under `include/`, by their paths from there. The build generates the definition.
std::span<const Source> bundledFiles();

}  // namespace pdlvm::pdll
