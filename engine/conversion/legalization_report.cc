#include "pdlvm/engine/conversion/legalization_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

constexpr size_t kMostNotes = 20;

std::string_view describe(Legality legality) {
  switch (legality) {
    case Legality::kLegal:
      return "legal";
    case Legality::kRecursivelyLegal:
      return "legal, with all that it holds";
    case Legality::kIllegal:
      return "illegal";
    case Legality::kUnknown:
      break;
  }
  return "not known to be legal";
}

std::string describe(const Setback& setback) {
  const std::string culprit = oneLine(setback.culprit);
  const std::string reason = setback.reason.empty() ? "" : ": " + oneLine(setback.reason);
  switch (setback.kind) {
    case Setback::Kind::kHookFailed:
      return fmt::format("failed in the hook '{}'{}", culprit, reason);
    case Setback::Kind::kCycle:
      return "is already being applied, and would form a cycle";
    case Setback::Kind::kDeadEnd:
      return fmt::format("would create '{}', which nothing can make legal", culprit);
    case Setback::Kind::kCreatesBesideRoot:
      return "would create operations outside the root of the conversion";
    case Setback::Kind::kCreatedIllegal:
      return fmt::format("created '{}', which could not be legalized", culprit);
    case Setback::Kind::kModifiedIllegal:
      return fmt::format("changed '{}', which then could not be legalized", culprit);
    case Setback::Kind::kDeclined:
      break;
  }
  return "did not match" + reason;
}

}  // namespace

void LegalizationReport::traceLine(size_t indent, std::string_view text) const {
  trace_(fmt::format("{:{}}{}\n", "", 2 * indent, text));
}

void LegalizationReport::traceOp(const ir::Operation& op, Legality legality) const {
  const SourcePosition position = path_.empty() ? op.getPosition() : SourcePosition();
  const std::string where = position.line == 0 ? ""
                                               : fmt::format(" at {}:{}:{}", oneLine(position.file),
                                                             position.line, position.column);
  traceLine(2 * path_.size(),
            fmt::format("'{}'{}: {}", oneLine(op.getName().str()), where, describe(legality)));
}

void LegalizationReport::beginOp(const ir::Operation& op, Legality legality) {
  if (trace_) traceOp(op, legality);
  if (path_.empty()) attempts_.clear();
  path_.push_back({op.getName(), attempts_.size(), attempts_.size()});
}

void LegalizationReport::endOp(bool isLegalized) {
  if (isLegalized) {
    attempts_.resize(path_.back().firstAttempt);
  } else if (trace_) {
    traceLine((2 * path_.size()) - 1, "=> not legalized");
  }
  path_.pop_back();
}

void LegalizationReport::beginFold() {
  if (trace_) traceLine((2 * path_.size()) - 1, "fold");
}

void LegalizationReport::endFold(bool isLegalized) {
  if (trace_) {
    traceLine(2 * path_.size(), isLegalized ? "=> folded" : "=> the result could not be legalized");
  }
}

void LegalizationReport::beginPattern(PatternId id) {
  if (trace_) traceLine((2 * path_.size()) - 1, "pattern " + patterns_.describe(id));
  path_.back().attempt = attempts_.size();
  attempts_.push_back({id, static_cast<uint32_t>(path_.size() - 1), path_.back().name});
}

void LegalizationReport::endPattern() {
  if (trace_) traceLine(2 * path_.size(), "=> applied");
}

void LegalizationReport::failPattern(Setback setback) {
  if (trace_) traceLine(2 * path_.size(), "=> " + describe(setback));
  attempts_[path_.back().attempt].setback = std::move(setback);
}

void LegalizationReport::explain(const ir::Operation& op, Diagnostic& error) const {
  size_t numNotes = 0;
  const auto note = [&](const Attempt& attempt) {
    if (++numNotes > kMostNotes) return;
    const std::string subject =
        attempt.depth == 0 ? "" : fmt::format("on that '{}', ", oneLine(attempt.op.str()));
    error.addNote(patterns_.getPosition(attempt.pattern),
                  fmt::format("{:{}}{}pattern {} {}", "", 2 * attempt.depth, subject,
                              patterns_.describe(attempt.pattern), describe(attempt.setback)));
  };

  std::unordered_set<PatternId> tried;
  for (const Attempt& attempt : attempts_) {
    if (attempt.depth == 0) tried.insert(attempt.pattern);
    note(attempt);
  }
  // The matcher has already turned these down.
  for (PatternId id = 0; id < patterns_.size(); ++id) {
    if (order_.getRoot(id) == op.getName() && !tried.contains(id)) note({id, 0, op.getName()});
  }
  if (numNotes == 0) error.addNote({}, "there is no pattern for it");
  if (numNotes > kMostNotes) error.addNote({}, fmt::format("and {} more", numNotes - kMostNotes));
}

}  // namespace pdlvm
