#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm::check {

enum class Kind : uint8_t {
  kNeverMatches,
  kShadowed,
  kOverlap,
  kEndless,
  kDroppedRegion,
  kUnknownOp,
  kUnknownAttribute,
  kUnchecked,
  kInvalidCreation,
  kForeignBody,
  kIgnoredOperands,
  kIncludedRules,
};

/// In the order of `Kind`. Users' scripts hold these names, so they never change.
inline constexpr std::array<std::string_view, 12> kKindNames = {
    "never-matches",    "shadowed",     "overlap",           "endless",
    "dropped-region",   "unknown-op",   "unknown-attribute", "unchecked",
    "invalid-creation", "foreign-body", "ignored-operands",  "included-rules",
};

constexpr std::string_view nameOf(Kind kind) { return kKindNames[static_cast<size_t>(kind)]; }

/// Is called between one rule and the next. It may throw, to end the search.
using Poll = std::function<void()>;

struct Warning {
  Kind kind;
  Diagnostic diagnostic;
  /// A function in MLIR text that shows the problem, and that the last note introduces. May be
  /// empty.
  std::string example;
};

}  // namespace pdlvm::check
