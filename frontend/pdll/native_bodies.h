#pragma once

#include "frontend/pdll/ast.h"
#include "frontend/pdll/checker.h"
#include "frontend/pdll/pdll.h"

namespace pdlvm::pdll {

/// `function` has code in C++, and `checker` has seen it.
NativeBody describeNativeBody(const Function& function, const Checker& checker);

}  // namespace pdlvm::pdll
