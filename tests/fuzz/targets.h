#pragma once

#include <span>
#include <string>
#include <string_view>

namespace pdlvm::fuzz {

struct Target {
  std::string_view name;
  /// Takes any bytes, and says whether they were accepted. Throws `std::logic_error` if a promise
  /// is broken in a way that no sanitizer would see.
  bool (*run)(std::string_view input);
};

std::span<const Target> targets();

/// Gives a `.pdlbc` file the size and the checksum that its payload has.
void repairHeader(std::string& bytes);

}  // namespace pdlvm::fuzz
