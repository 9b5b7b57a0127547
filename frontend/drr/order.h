#pragma once

#include <vector>

#include "pdlvm/frontend/drr/rule.h"

/// Of two rules with one root and one benefit, `mlir-tblgen` tries first the one whose record's
/// name sorts first. PDLL goes by size, and then by the order of the text.

namespace pdlvm::drr {

/// Puts the rules in the order of their text, but those that tie in the order in which they are
/// tried.
void sortForWriting(std::vector<Rule>& rules);

/// Whether PDLL would otherwise rank the rule, or fuse its locations, in another way than upstream.
bool needsTablegenOrder(const Rule& rule);

}  // namespace pdlvm::drr
