#include "pdlvm/engine/rewrite/pattern_applicator.h"

#include <fmt/core.h>

#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/verify_each.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {

std::vector<PatternId> PatternApplicator::findAll(ir::Operation* op) {
  std::vector<PatternId> ids;
  for (const Match& match : patterns_.vm_.findAll(op, host_, frame_)) {
    ids.push_back(match.pattern->index);
  }
  return ids;
}

Diagnostic PatternApplicator::takeError(const ir::Operation& op) {
  return blameMatcher(patterns_, frame_.error, op);
}

Result<std::optional<PatternId>> PatternApplicator::tryCandidates(ir::Operation* op,
                                                                  const Match* best) {
  if (verifiedRoot_ != nullptr) verifiedScope_ = findIsolatedParent(*op, *verifiedRoot_);
  std::span<const uint32_t> native = patterns_.nativeFor(op->getName());
  std::span<const Match> matches(best, best != nullptr ? 1 : 0);
  while (!hasFailed() && (!native.empty() || !matches.empty())) {
    const bool isNativeNext =
        matches.empty() || (!native.empty() && patterns_.native_[native.front()].benefit >=
                                                   matches.front().pattern->benefit);
    const PatternId id =
        isNativeNext ? patterns_.idOfNative(native.front()) : matches.front().pattern->index;
    journal_.notifyPatternBegin(id, op);
    Result<bool> applied = isNativeNext ? tryNative(op, id) : tryBytecode(matches.front());
    journal_.notifyPatternEnd(id, applied.ok() && *applied);
    PDLVM_TRY(applied);
    if (*applied) return std::optional(id);

    if (isNativeNext) {
      native = native.subspan(1);
      continue;
    }
    // The best match nearly always works, so only now is it worth finding the others.
    if (std::exchange(best, nullptr) != nullptr) matches = patterns_.vm_.findAll(op, host_, frame_);
    if (!matches.empty()) matches = matches.subspan(1);
  }
  if (hasFailed()) return takeError(*op);
  return std::optional<PatternId>();
}

Result<bool> PatternApplicator::tryBytecode(const Match& match) {
  const PatternId id = match.pattern->index;
  journal_.beginAttempt(id);
  Result<vm::RewriteOutcome> outcome = patterns_.vm_.rewrite(match, host_, frame_);
  if (!outcome.ok()) return endAttempt(id, *match.root, false, std::move(outcome.error()));
  if (outcome->failedHook == nullptr) return endAttempt(id, *match.root, true, {});
  rewriter_.notifyMatchFailure(match.root->getLoc(), outcome->failedHook->failure);
  return endAttempt(id, *match.root, false, undo(outcome->failedHook->name));
}

Result<bool> PatternApplicator::tryNative(ir::Operation* op, PatternId id) {
  journal_.beginAttempt(id);
  rewriter_.setInsertionPoint(op);
  Result<bool> applied = patterns_.runNative(id, op, rewriter_);
  if (!applied.ok()) return endAttempt(id, *op, false, std::move(applied.error()));
  return endAttempt(id, *op, *applied, *applied ? Status() : undo({}));
}

Status PatternApplicator::undo(std::string_view failedHook) {
  if (journal_.undoAttempt(rewriter_)) return {};
  const std::string where = failedHook.empty() ? "" : " in the hook " + quote(failedHook);
  return Diagnostic(fmt::format("failed{} after it had changed the IR", where));
}

Result<bool> PatternApplicator::endAttempt(PatternId pattern, const ir::Operation& root,
                                           bool applied, Status status) {
  const ir::OperationName rootName = root.getName();
  const ir::Location rootLocation = root.getLoc();
  for (const ir::Operation* op : journal_.created()) rewriter_.checkOperands(op);
  ir::Operation* affected = verifiedRoot_ != nullptr && applied
                                ? findAffected(journal_, *verifiedScope_, *verifiedRoot_)
                                : nullptr;
  rewriter_.releaseErased();
  if (Status misuse = rewriter_.takeError(); !misuse.ok()) status = std::move(misuse);
  if (!status.ok()) {
    return blamePattern(patterns_, pattern, status.error().message, rootName, rootLocation);
  }
  if (affected == nullptr) return applied;
  const std::optional<ir::VerifyError> broken = ir::verify(*affected);
  if (broken) return blamePatterns(*broken, patterns_, {&pattern, 1});
  return applied;
}

}  // namespace pdlvm
