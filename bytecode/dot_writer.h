#pragma once

#include <string>

#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// The matchers of a verified program, as one graph in Graphviz's DOT language.
std::string drawMatchers(const Program& program);

}  // namespace pdlvm::bytecode
