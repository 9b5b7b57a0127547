#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/support/error_list.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::pdll {

/// A SourcePosition that is cheap to copy. The name lives as long as the translation.
struct Position {
  std::string_view file;
  uint32_t line = 0;
  uint32_t column = 0;

  operator SourcePosition() const { return {std::string(file), line, column}; }
};

/// Carries an error out to the statement or the declaration that it spoils.
struct Failure {
  /// Nothing if it only follows from an error that has been reported.
  std::optional<Diagnostic> diagnostic;
};

/// All that has failed in a translation.
class Failures {
 public:
  void add(Failure failure) {
    ++count_;
    if (failure.diagnostic) list_.add(std::move(*failure.diagnostic));
  }
  /// It also counts those that only follow from others.
  size_t count() const { return count_; }
  ErrorList& list() { return list_; }

 private:
  ErrorList list_;
  size_t count_ = 0;
};

[[noreturn]] inline void failAsConsequence() { throw Failure(); }

[[noreturn]] inline void fail(Position at, std::string message) {
  throw Failure{Diagnostic(at, std::move(message))};
}

[[noreturn]] inline void fail(Position at, std::string message, const Suggestion& suggestion) {
  throw Failure{suggestion.addTo({at, std::move(message)})};
}

[[noreturn]] inline void fail(Position at, std::string message, SourcePosition noteAt,
                              std::string note) {
  throw Failure{Diagnostic(at, std::move(message)).addNote(std::move(noteAt), std::move(note))};
}

}  // namespace pdlvm::pdll
