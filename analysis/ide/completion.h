#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pdlvm/analysis/ide/description.h"

/// Help with what the user is typing.

namespace pdlvm::ide {

struct Completion {
  enum class Kind : uint8_t {
    kKeyword,
    kVariable,
    kFunction,
    kConstraint,
    kDialect,
    kOperation,
    kField,
    kEnumCase,
    kFile,
    kFolder
  };

  std::string label;
  Kind kind;
  std::string detail;
  /// In Markdown.
  std::string documentation;
};

struct Completions {
  /// What a label takes the place of.
  Range replaced;
  /// The likelier kinds come first. The editor filters them by what has been typed.
  std::vector<Completion> items;
};

/// Unless the user `hasAsked`, and has not merely typed some punctuation, a place that admits any
/// expression gets no offers.
Completions complete(const Snapshot& snapshot, size_t offset, bool hasAsked = true);

struct CallInProgress {
  std::string label;
  std::vector<Range> parameters;
  size_t active = 0;
  std::string documentation;
};

/// The innermost call, or list of an operation's operands or result types, around `offset`.
std::optional<CallInProgress> findCallInProgress(const Snapshot& snapshot, size_t offset);

}  // namespace pdlvm::ide
