#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm::pdll {

/// A SourcePosition that is cheap to copy. The name lives as long as the translation.
struct Position {
  std::string_view file;
  uint32_t line = 0;
  uint32_t column = 0;

  operator SourcePosition() const { return {std::string(file), line, column}; }
};

/// Carries the first error out of whichever phase finds it. It never leaves `translate`.
struct Failure {
  Diagnostic diagnostic;
};

[[noreturn]] inline void fail(Position at, std::string message) {
  throw Failure{{at, std::move(message)}};
}

[[noreturn]] inline void fail(Position at, std::string message, SourcePosition noteAt,
                              std::string note) {
  throw Failure{Diagnostic(at, std::move(message)).addNote(std::move(noteAt), std::move(note))};
}

}  // namespace pdlvm::pdll
