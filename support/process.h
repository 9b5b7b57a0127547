#pragma once

#include <span>
#include <string>

#include "support/result.h"

namespace pdlvm {

struct ProcessOutput {
  /// As a shell gives it: 128 plus the signal's number for a process that was killed.
  int exitStatus = 0;
  std::string standardOutput;
  std::string standardError;
};

/// Runs the program at `path` to its end, with no shell and with nothing on standard input.
Result<ProcessOutput> runProcess(const std::string& path, std::span<const std::string> arguments);

}  // namespace pdlvm
