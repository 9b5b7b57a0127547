#pragma once

#include "pdlvm/bytecode/program.h"
#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// A program of one unit, for an analysis to run. It carries no definitions and no debug section.
Result<bytecode::Program> compileRules(const rule::RuleSet& set);

}  // namespace pdlvm
