#pragma once

#include "pdlvm/engine/rewrite/journal.h"

namespace pdlvm {

/// The nearest isolated operation around `op`, or else `root`.
ir::Operation* findIsolatedParent(const ir::Operation& op, ir::Operation& root);

/// As much of `root` as the rewrite in `journal` can have broken. That is usually `scope`, which
/// was the isolated parent of what it matched.
ir::Operation* findAffected(const Journal& journal, ir::Operation& scope, ir::Operation& root);

}  // namespace pdlvm
