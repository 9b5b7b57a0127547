#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/support/result.h"

namespace pdlvm {

struct ProcessOutput {
  /// As a shell gives it: 128 plus the signal's number for a process that was killed.
  int exitStatus = 0;
  std::string standardOutput;
  std::string standardError;
};

/// The `Diagnostic::code` of a process that has run past its time limit.
inline constexpr std::string_view kOutOfTime = "out-of-time";

/// Runs the program at `path` to its end, with no shell. It is killed, and that is an error, past
/// `timeLimit` or once it has printed 512 MiB and 64 bytes for each of its input.
Result<ProcessOutput> runProcess(const std::string& path, std::span<const std::string> arguments,
                                 std::string_view standardInput, std::chrono::seconds timeLimit);

}  // namespace pdlvm
