#pragma once

#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/frontend/pdll/pdll.h"

namespace pdlvm::pdll {

/// `function` has code in C++, and `checker` has seen it.
NativeBody describeNativeBody(const Function& function, const Checker& checker);

}  // namespace pdlvm::pdll
