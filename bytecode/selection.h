#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/pattern_filter.h"
#include "pdlvm/bytecode/program.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

/// Leaves patterns out of a program.

namespace pdlvm::bytecode {

/// Whether `word` is a pattern's name, its file or its `FILE:LINE`. Folders may be left out.
bool goesBy(std::string_view name, const SourcePosition& position, std::string_view word);

/// Applies a filter to any number of programs and C++ patterns, and then says whether each of its
/// entries has meant something.
class PatternSelector {
 public:
  explicit PatternSelector(PatternFilter filter = {}) : filter_(std::move(filter)) {}

  bool skipsMissingHooks() const { return filter_.skipsMissingHooks; }
  bool admitsAll() const { return filter_.empty(); }
  /// `labels` are further names.
  bool admits(std::string_view name, const SourcePosition& position = {},
              std::span<const std::string_view> labels = {});
  /// Verifies `program`, and gives it without the patterns that the filter leaves out.
  Result<Program> select(Program program);
  /// An error for the first entry that no pattern has gone by.
  Status checkNames() const;

 private:
  PatternFilter filter_;
  std::set<std::string> usedWords_;
  /// For suggestions.
  std::set<std::string> knownWords_;
};

/// `select` and `checkNames`, for a single program.
Result<Program> selectPatterns(Program program, const PatternFilter& filter);

/// Verifies `program`, and removes the patterns that call a hook which is not available. Gives a
/// warning for each.
Result<std::vector<Diagnostic>> removePatternsWithoutHooks(
    Program& program, FunctionRef<bool(const Import&)> isAvailable);

/// Adds a note to `error` for each such pattern of a verified program, and one on how to go on.
void notePatternsWithoutHooks(Diagnostic& error, const Program& program,
                              FunctionRef<bool(const Import&)> isAvailable);

}  // namespace pdlvm::bytecode
