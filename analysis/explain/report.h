#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/analysis/explain/explainer.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::explain {

/// What the user asks about.
struct Focus {
  /// A pattern's name, or its `FILE:LINE`.
  std::optional<std::string> pattern;
  /// The line on which the operations start.
  std::optional<uint32_t> line;
  /// Whether to show every candidate, as is done for a `line` anyway.
  bool showsAll = false;
};

/// The text of `pdlvm explain`: a remark for each operation, with a note for each pattern.
class Report {
 public:
  /// The lines of the patterns and the IR are quoted from `sources`.
  Report(Explainer& explainer, SourceFiles& sources, Focus focus)
      : explainer_(explainer), sources_(sources), focus_(std::move(focus)) {}

  /// Sends each remark there, and not into the text.
  void divertRemarks(std::function<void(const Diagnostic&)> onRemark) {
    onRemark_ = std::move(onRemark);
  }

  /// Looks up the pattern in focus. Call it first.
  Status choosePatterns();
  /// Explains the operations inside `module`, which was read from `file`, that are in focus.
  Status add(Word module, std::string_view file,
             const std::function<bool()>* isInterrupted = nullptr);
  /// Fails if no module so far has an operation on the line in focus.
  Status checkLine(std::string_view file) const;

  std::string finish() &&;

 private:
  bool isInFocus(const Pattern* pattern) const;
  bool isOnLine(Word op, std::string_view file);
  Status explain(Word op, std::optional<DeadReason> reason);
  void addLosers(std::span<const Pattern* const> matches, Diagnostic& remark) const;
  Status addFailures(Word op, std::span<const Pattern* const> patterns, size_t limit,
                     Diagnostic& remark);
  std::string summary() const;

  Explainer& explainer_;
  SourceFiles& sources_;
  Focus focus_;
  std::function<void(const Diagnostic&)> onRemark_;
  /// Those that `focus_.pattern` names, in the order of the source.
  std::vector<const Pattern*> chosen_;
  std::string text_;
  size_t numExplained_ = 0;
  size_t numMatched_ = 0;
  size_t numLeftOut_ = 0;
  /// The lines nearest to the one in focus on which an operation starts. Zero if there is none.
  uint32_t lineBefore_ = 0;
  uint32_t lineAfter_ = 0;
  /// Whether a `loc(...)` puts some operation outside the input.
  bool hasOtherLocations_ = false;
};

}  // namespace pdlvm::explain
