#pragma once

#include <string_view>
#include <vector>

namespace pdlvm {

/// The operations for which `signature_patterns.h` has a pattern and a rule.
std::vector<std::string_view> getSignatureOpNames();

}  // namespace pdlvm
