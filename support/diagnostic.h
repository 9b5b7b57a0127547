#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pdlvm {

/// A place in a file. Lines and columns count from 1; 0 and an empty name mean "not known".
struct SourcePosition {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;

  // Not defaulted, since the headers of the MLIR host are C++17.
  friend bool operator==(const SourcePosition& a, const SourcePosition& b) {
    return a.file == b.file && a.line == b.line && a.column == b.column;
  }
};

/// An error, with notes that point at related places.
struct Diagnostic {
  struct Note {
    SourcePosition position;
    std::string message;
  };

  /// A word at or soon after the position, and the one that was probably meant.
  struct Correction {
    std::string written;
    std::string meant;
  };

  explicit Diagnostic(std::string message) : message(std::move(message)) {}
  Diagnostic(SourcePosition position, std::string message)
      : position(std::move(position)), message(std::move(message)) {}

  Diagnostic& addNote(SourcePosition where, std::string text) {
    notes.push_back({std::move(where), std::move(text)});
    return *this;
  }

  SourcePosition position;
  std::string message;
  std::vector<Note> notes;
  /// Tells a program what kind of error it is, where one needs to know. A constant, or empty.
  std::string_view code;
  std::optional<Correction> correction;
  /// The further errors of the same job, which do not follow from this one.
  std::vector<Diagnostic> others;
};

inline Diagnostic interrupted() { return Diagnostic("interrupted"); }

}  // namespace pdlvm
