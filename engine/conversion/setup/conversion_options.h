#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/pattern_filter.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// What the command `convert` and the pass of that name both take.
struct ConversionOptions {
  enum class Mode : uint8_t { kPartial, kFull, kAnalysis };
  enum class Unknown : uint8_t { kUnknown, kLegal, kIllegal };
  enum class Folding : uint8_t { kBefore, kAfter, kNever };

  /// The names that a `ProgramLoader` finds them by.
  std::vector<std::string> patterns;
  PatternFilter filter;
  /// A name with a dot is an operation's, and any other a dialect's.
  std::vector<std::string> legal;
  std::vector<std::string> illegal;
  std::vector<std::string> recursivelyLegal;
  /// For `addTypeRules`.
  std::vector<std::string> types;
  Mode mode = Mode::kPartial;
  Unknown unknown = Unknown::kUnknown;
  Folding folding = Folding::kBefore;
  bool trace = false;
};

/// Finds the mistakes in usage, without reading a file.
Status checkUsage(const ConversionOptions& options, ir::Context& context);

/// The line that an analysis has for an operation that is not legal.
std::string describeAnalysis(const SourcePosition& position, std::string_view op,
                             bool isLegalizable);

}  // namespace pdlvm
