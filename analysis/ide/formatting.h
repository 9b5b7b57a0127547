#pragma once

#include <vector>

#include "pdlvm/analysis/ide/text.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ide {

/// What `pdlvm fmt` would change. Each edit is one gap between tokens, so that an editor keeps its
/// cursor and its marks.
Result<std::vector<Edit>> findFormattingEdits(const Text& text);

}  // namespace pdlvm::ide
