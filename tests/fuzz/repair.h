#pragma once

#include <string>

namespace pdlvm::fuzz {

/// Gives a `.pdlbc` file the size and the checksum that its payload has.
void repairHeader(std::string& bytes);

}  // namespace pdlvm::fuzz
