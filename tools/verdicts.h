#pragma once

#include <span>
#include <string>

#include "pdlvm/analysis/prove/prove.h"

namespace pdlvm::tools {

/// Its line, and the example of a refutation.
std::string renderFinding(const prove::Finding& finding);

std::string renderFindingsAsJson(std::span<const prove::Finding> findings);

}  // namespace pdlvm::tools
