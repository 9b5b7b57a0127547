#pragma once

#include <span>
#include <vector>

#include "pdlvm/analysis/check/rule_facts.h"

namespace pdlvm::check {

/// For each rule, whether it may fire without end, judging by the names of operations alone.
///
/// The others replace their root with operations from which no chain of rules leads back to the
/// root's name. Each such rewrite leaves less to do, so they cannot go on for ever.
std::vector<bool> findPossiblyEndless(std::span<const Rule> rules);

}  // namespace pdlvm::check
