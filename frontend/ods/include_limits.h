#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <string>

/// The limits on included files, for PDLL and TableGen alike.

namespace pdlvm::ods {

inline constexpr size_t kMaxIncludeDepth = 100;
inline constexpr size_t kMaxIncludes = 10'000;

inline std::string describeIncludeLimits() {
  return fmt::format("more than {} files are included, or they nest more than {} deep",
                     kMaxIncludes, kMaxIncludeDepth);
}

}  // namespace pdlvm::ods
