#include "pdlvm/analysis/explain/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "pdlvm/analysis/explain/phrases.h"
#include "pdlvm/bytecode/selection.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::explain {
namespace {

/// For an operation that nothing matches, where the user has not asked for all.
constexpr size_t kMissesShown = 3;

std::string placeOf(const Pattern& pattern) {
  return fmt::format("{}:{}", pattern.position.file, pattern.position.line);
}

std::string titleOf(const Pattern& pattern) {
  if (!pattern.name.empty()) return fmt::format("'{}'", pattern.name);
  return pattern.position.line != 0 ? "the pattern at " + placeOf(pattern)
                                    : "a pattern with no name";
}

std::string reasonForLoss(const Pattern& loser, const Pattern& winner) {
  using enum bytecode::Priority::Criterion;
  const bytecode::Priority& low = loser.priority;
  const bytecode::Priority& high = winner.priority;
  switch (high.decidedBy(low)) {
    case kBenefit:
      return fmt::format("which has the higher benefit ({} against {})", high.benefit, low.benefit);
    case kSize:
      if (low.size == 0) return "which has the same benefit and goes before any pdl_interp";
      return fmt::format("which has the same benefit and matches more operations ({} against {})",
                         high.size, low.size);
    case kOrder:
      break;
  }
  return low.size == 0 ? "which has the same benefit and comes first"
                       : "which has the same benefit and size, and comes first";
}

std::string_view describeDeadReason(DeadReason reason) {
  switch (reason) {
    case DeadReason::kUnused:
      return "it is unused, so the greedy driver erases it first";
    case DeadReason::kUsedByDead:
      return "only dead code uses it, so the greedy driver erases it first unless it goes top down";
    case DeadReason::kInsideDead:
      return "an operation around it is dead, so the greedy driver erases it first";
    case DeadReason::kUnreachable:
      break;
  }
  return "its block is unreachable, so the greedy driver erases it first";
}

}  // namespace

Status Report::choosePatterns() {
  if (!focus_.pattern) return {};
  const std::string& name = *focus_.pattern;
  Suggestion suggestion(name);
  for (const Pattern& pattern : explainer_.patterns()) {
    if (bytecode::goesBy(pattern.name, pattern.position, name)) chosen_.push_back(&pattern);
    suggestion.consider(pattern.name.empty() ? placeOf(pattern) : pattern.name);
  }
  if (!chosen_.empty()) return {};

  std::string advice = suggestion.text();
  if (advice.empty() && !explainer_.patterns().empty()) {
    const Pattern& first = explainer_.patterns().front();
    advice = fmt::format("; give a name or FILE:LINE, such as `{}`",
                         first.name.empty() ? placeOf(first) : first.name);
  }
  return Diagnostic(fmt::format("no pattern in use is named '{}'{}", name, advice));
}

bool Report::isInFocus(const Pattern* pattern) const {
  return !focus_.pattern || std::ranges::binary_search(chosen_, pattern);
}

bool Report::isOnLine(Word op, std::string_view file) {
  if (!focus_.line) return true;
  const SourcePosition position = explainer_.inspector().position(op);
  hasOtherLocations_ = hasOtherLocations_ || position.file != file;
  const uint32_t line = position.line;
  if (line < *focus_.line) lineBefore_ = std::max(lineBefore_, line);
  if (line > *focus_.line) lineAfter_ = lineAfter_ == 0 ? line : std::min(lineAfter_, line);
  return line == *focus_.line;
}

Status Report::add(Word module, std::string_view file, const std::function<bool()>* isInterrupted) {
  Status status;
  explainer_.inspector().walk(module, [&](Word op, std::optional<DeadReason> reason) {
    if (status.ok() && isInterrupted != nullptr && (*isInterrupted)()) status = interrupted();
    if (status.ok() && isOnLine(op, file)) status = explain(op, reason);
  });
  return status;
}

Status Report::explain(Word op, std::optional<DeadReason> reason) {
  const auto isOutOfFocus = [&](const Pattern* pattern) { return !isInFocus(pattern); };
  std::vector<const Pattern*> others =
      focus_.pattern && focus_.line ? chosen_ : explainer_.findCandidates(op);
  std::erase_if(others, isOutOfFocus);
  if (others.empty() && !focus_.line) return {};

  Result<std::vector<const Pattern*>> found = explainer_.findMatches(op);
  PDLVM_TRY(found);
  const std::vector<const Pattern*>& matches = *found;
  const std::string_view name = explainer_.inspector().opName(op);
  Diagnostic remark(explainer_.inspector().position(op),
                    fmt::format("{} matches no pattern", name));
  if (!matches.empty()) {
    remark.message = fmt::format("{} matches {}", name, titleOf(*matches.front()));
    if (reason) remark.message += fmt::format(", but {}", describeDeadReason(*reason));
    addLosers(matches, remark);
  } else if (others.empty()) {
    remark.message += ": none has such a root";
  }

  std::vector<const Pattern*> sorted = matches;
  std::ranges::sort(sorted);
  std::erase_if(
      others, [&](const Pattern* pattern) { return std::ranges::binary_search(sorted, pattern); });
  const size_t few = matches.empty() ? kMissesShown : 0;
  const bool showsAll = focus_.showsAll || focus_.line || focus_.pattern;
  PDLVM_TRY(
      addFailures(op, others, showsAll ? others.size() : std::min(few, others.size()), remark));

  if (onRemark_) {
    onRemark_(remark);
  } else {
    text_ += sources_.render(remark, "remark") + '\n';
  }
  ++numExplained_;
  if (!std::ranges::all_of(matches, isOutOfFocus)) ++numMatched_;
  return {};
}

void Report::addLosers(std::span<const Pattern* const> matches, Diagnostic& remark) const {
  const Pattern& winner = *matches.front();
  for (const Pattern* loser : matches.subspan(1)) {
    if (!isInFocus(loser)) continue;
    remark.addNote(loser->position,
                   fmt::format("{} matches too, but loses to {}, {}{}", titleOf(*loser),
                               titleOf(winner), reasonForLoss(*loser, winner),
                               winner.mayDecline ? ", unless a call in its rewrite fails" : ""));
  }
}

Status Report::addFailures(Word op, std::span<const Pattern* const> patterns, size_t limit,
                           Diagnostic& remark) {
  numLeftOut_ += patterns.size() - limit;
  if (limit == 0) return {};
  Result<std::vector<Failure>> failures = explainer_.findFailures(op, patterns);
  PDLVM_TRY(failures);
  for (const Failure& failure : std::span(*failures).first(limit)) {
    Diagnostic::Note note = explainer_.describe(op, failure);
    remark.addNote(std::move(note.position),
                   fmt::format("{} does not match: {}", titleOf(*failure.pattern), note.message));
  }
  return {};
}

Status Report::checkLine(std::string_view file) const {
  if (!focus_.line || numExplained_ != 0) return {};
  std::string advice;
  if (lineBefore_ != 0 && lineAfter_ != 0) {
    advice = fmt::format("; the nearest start on lines {} and {}", lineBefore_, lineAfter_);
  } else if (lineBefore_ != 0 || lineAfter_ != 0) {
    advice = fmt::format("; the nearest starts on line {}", std::max(lineBefore_, lineAfter_));
  }
  Diagnostic error({std::string(file), *focus_.line},
                   fmt::format("no operation that patterns are tried on starts on line {}{}",
                               *focus_.line, advice));
  if (hasOtherLocations_) {
    error.addNote({}, "an operation with a `loc(...)` goes by the line that is named there");
  }
  return error;
}

std::string Report::summary() const {
  if (numExplained_ == 0) {
    if (chosen_.empty() || chosen_.front()->root.empty()) {
      return "No operation has the name of a pattern's root.\n";
    }
    return oneLine(fmt::format("The input has no {}, which is the root of {}.",
                               chosen_.front()->root, titleOf(*chosen_.front()))) +
           '\n';
  }
  std::string text =
      fmt::format("Matched: {} of {}.", numMatched_, countOf(numExplained_, "candidate operation"));
  if (numLeftOut_ != 0) {
    text += fmt::format(" Not shown: {}; use --line, --pattern or --all.",
                        countOf(numLeftOut_, "other failure"));
  }
  return text + '\n';
}

std::string Report::finish() && {
  if (!focus_.line) return std::move(text_ += summary());
  // No summary follows the last empty line.
  if (!text_.empty()) text_.pop_back();
  return std::move(text_);
}

}  // namespace pdlvm::explain
