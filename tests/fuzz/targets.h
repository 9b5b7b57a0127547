#pragma once

#include <span>
#include <string_view>

namespace pdlvm::fuzz {

struct Target {
  std::string_view name;
  /// Takes any bytes, and says whether they were accepted. Throws `std::logic_error` if a promise
  /// is broken in a way that no sanitizer would see.
  bool (*run)(std::string_view input);
};

/// Those of the library that is linked in: `:targets`, or `//tests/fuzz/mlir:targets`.
std::span<const Target> targets();

}  // namespace pdlvm::fuzz
