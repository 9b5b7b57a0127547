#pragma once

#include <optional>

#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

/// The edit for the correction of a diagnostic in the snapshot's own file. Nothing unless it is
/// sure which word that means.
std::optional<Edit> findFix(const Snapshot& snapshot, const Diagnostic& diagnostic);

}  // namespace pdlvm::ide
