#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/support/result.h"

namespace pdlvm::lsp {

/// How messages are told apart on standard input.
enum class InputStyle : uint8_t {
  kStandard,
  /// By lines of `// -----`, for a test.
  kDelimited,
};

enum class LogLevel : uint8_t { kError, kInfo, kVerbose };

struct Options {
  /// For every file. Its include directories come before those of a database.
  ods::Options compiler;
  std::vector<std::string> databases;
  InputStyle inputStyle = InputStyle::kStandard;
  LogLevel log = LogLevel::kError;
  bool isPretty = false;
};

/// Answers a client on standard input and output. It is an error if that leaves with no `shutdown`.
Status serve(const Options& options);

}  // namespace pdlvm::lsp
