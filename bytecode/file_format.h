#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/support/result.h"

namespace pdlvm::bytecode {

/// The version that `serialize` writes, and the newest that `deserialize` reads.
inline constexpr uint32_t kFormatVersion = 2;

/// Whether `bytes` starts as a `.pdlbc` file does. It may still be damaged.
bool looksLikeBytecode(std::string_view bytes);

/// Equal programs give equal bytes, on any machine.
std::string serialize(const Program& program);

/// What becomes of the units' debug sections. Running patterns does not need them.
enum class DebugInfo : bool { kKeep, kStrip };

/// Refuses a file that is truncated, corrupt or too new, and says which. The code in it is not
/// verified yet: see `verify`.
Result<Program> deserialize(std::string_view bytes, DebugInfo debugInfo = DebugInfo::kKeep);

}  // namespace pdlvm::bytecode
