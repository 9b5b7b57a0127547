#pragma once

#include <string_view>

namespace pdlvm {

/// A test holds it to the version of the package, in packaging/BUILD.bazel.
inline constexpr std::string_view kVersion = "0.2.0";

}  // namespace pdlvm
