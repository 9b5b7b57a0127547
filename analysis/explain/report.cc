#include "pdlvm/analysis/explain/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "pdlvm/analysis/explain/phrases.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::explain {
namespace {

/// For an operation that nothing matches, where the user has not asked for all.
constexpr size_t kMissesShown = 3;

std::string placeOf(const Rule& rule) {
  return fmt::format("{}:{}", rule.position.file, rule.position.line);
}

std::string titleOf(const Rule& rule) {
  if (!rule.name.empty()) return fmt::format("'{}'", rule.name);
  return rule.position.line != 0 ? "the pattern at " + placeOf(rule) : "a pattern with no name";
}

bool goesBy(const Rule& rule, const std::string& name) {
  const std::string place = placeOf(rule);
  return !name.empty() && (rule.name == name || place == name || place.ends_with("/" + name));
}

std::string reasonForLoss(const Rule& loser, const Rule& winner) {
  if (loser.benefit != winner.benefit) {
    return fmt::format("which has the higher benefit ({} against {})", winner.benefit,
                       loser.benefit);
  }
  if (loser.size == winner.size) {
    return loser.size == 0 ? "which has the same benefit and comes first"
                           : "which has the same benefit and size, and comes first";
  }
  if (loser.size == 0) return "which has the same benefit and goes before any pdl_interp";
  return fmt::format("which has the same benefit and matches more operations ({} against {})",
                     winner.size, loser.size);
}

std::string_view describeDeath(Death death) {
  switch (death) {
    case Death::kUnused:
      return "it is unused, so the greedy driver erases it first";
    case Death::kUsedByDead:
      return "only dead code uses it, so the greedy driver erases it first unless it goes top down";
    case Death::kInsideDead:
      return "an operation around it is dead, so the greedy driver erases it first";
    case Death::kUnreachable:
      break;
  }
  return "its block is unreachable, so the greedy driver erases it first";
}

}  // namespace

Status Report::choosePatterns() {
  if (!focus_.pattern) return {};
  const std::string& name = *focus_.pattern;
  Suggestion suggestion(name);
  for (const Rule& rule : explainer_.rules()) {
    if (goesBy(rule, name)) chosen_.push_back(&rule);
    suggestion.consider(rule.name.empty() ? placeOf(rule) : rule.name);
  }
  if (!chosen_.empty()) return {};

  std::string advice = suggestion.text();
  if (advice.empty() && !explainer_.rules().empty()) {
    const Rule& first = explainer_.rules().front();
    advice = fmt::format("; give a name or FILE:LINE, such as `{}`",
                         first.name.empty() ? placeOf(first) : first.name);
  }
  return Diagnostic(fmt::format("no pattern is named '{}'{}", name, advice));
}

bool Report::isInFocus(const Rule* rule) const {
  return !focus_.pattern || std::ranges::binary_search(chosen_, rule);
}

bool Report::isOnLine(const ir::Operation& op, std::string_view file) {
  if (!focus_.line) return true;
  const SourcePosition position = op.getPosition();
  hasOtherLocations_ = hasOtherLocations_ || position.file != file;
  const uint32_t line = position.line;
  if (line < *focus_.line) lineBefore_ = std::max(lineBefore_, line);
  if (line > *focus_.line) lineAfter_ = lineAfter_ == 0 ? line : std::min(lineAfter_, line);
  return line == *focus_.line;
}

Status Report::add(const ir::Operation& module, std::string_view file) {
  const DeadOperations dead = findDeadOperations(module);
  Status status;
  ir::walkPreOrder(module, [&](ir::Operation& op) {
    if (!status.ok() || !isOnLine(op, file)) return;
    const auto death = dead.find(&op);
    status = explain(op, death != dead.end() ? std::optional(death->second) : std::nullopt);
  });
  return status;
}

Status Report::explain(ir::Operation& op, std::optional<Death> death) {
  const auto isOutOfFocus = [&](const Rule* rule) { return !isInFocus(rule); };
  std::vector<const Rule*> others =
      focus_.pattern && focus_.line ? chosen_ : explainer_.findCandidates(op);
  std::erase_if(others, isOutOfFocus);
  if (others.empty() && !focus_.line) return {};

  const std::vector<const Rule*> matches = explainer_.findMatches(op);
  PDLVM_TRY(explainer_.takeError());
  const std::string_view name = op.getName().str();
  Diagnostic remark(op.getPosition(), fmt::format("{} matches no pattern", name));
  if (!matches.empty()) {
    remark.message = fmt::format("{} matches {}", name, titleOf(*matches.front()));
    if (death) remark.message += fmt::format(", but {}", describeDeath(*death));
    addLosers(matches, remark);
  } else if (others.empty()) {
    remark.message += ": none has such a root";
  }

  std::vector<const Rule*> sorted = matches;
  std::ranges::sort(sorted);
  std::erase_if(others, [&](const Rule* rule) { return std::ranges::binary_search(sorted, rule); });
  const size_t few = matches.empty() ? kMissesShown : 0;
  const bool showsAll = focus_.showsAll || focus_.line || focus_.pattern;
  addFailures(op, others, showsAll ? others.size() : std::min(few, others.size()), remark);

  text_ += sources_.render(remark, "remark") + '\n';
  ++numExplained_;
  if (!std::ranges::all_of(matches, isOutOfFocus)) ++numMatched_;
  return {};
}

void Report::addLosers(std::span<const Rule* const> matches, Diagnostic& remark) const {
  const Rule& winner = *matches.front();
  for (const Rule* loser : matches.subspan(1)) {
    if (!isInFocus(loser)) continue;
    remark.addNote(loser->position,
                   fmt::format("{} matches too, but loses to {}, {}{}", titleOf(*loser),
                               titleOf(winner), reasonForLoss(*loser, winner),
                               winner.mayDecline ? ", unless a call in its rewrite fails" : ""));
  }
}

void Report::addFailures(ir::Operation& op, std::span<const Rule* const> rules, size_t limit,
                         Diagnostic& remark) {
  numLeftOut_ += rules.size() - limit;
  if (limit == 0) return;
  const std::vector<Failure> failures = explainer_.findFailures(op, rules);
  for (const Failure& failure : std::span(failures).first(limit)) {
    Diagnostic::Note note = explainer_.describe(op, failure, names_);
    remark.addNote(std::move(note.position),
                   fmt::format("{} does not match: {}", titleOf(*failure.rule), note.message));
  }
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
    return oneLine(fmt::format("No operation is named {}, as the root of {} is.",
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
