#include "pdlvm/engine/conversion/legalizer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "pdlvm/engine/conversion/conversion_rewriter_impl.h"
#include "pdlvm/engine/rewrite/driver_host.h"
#include "pdlvm/ir/fold.h"

namespace pdlvm {
namespace {

/// Bounds the stack, and ends a recursion that was wrongly declared bounded.
constexpr uint32_t kMaxDepth = 1000;
/// Patterns that feed each other can be tried in every order before all have failed.
constexpr uint32_t kMaxRollbacks = 100'000;

}  // namespace

Legalizer::Legalizer(ir::Operation& root, const ConversionTarget& target,
                     const ConversionPatternSet& patterns, const ConversionConfig& config,
                     ConversionRewriter& rewriter)
    : root_(root),
      target_(target),
      conversionPatterns_(patterns),
      patterns_(patterns.getPatterns()),
      config_(config),
      rewriter_(rewriter),
      order_(patterns_, target),
      report_(patterns_, order_, config.trace),
      host_(rewriter),
      isActive_(patterns_.size()) {}

Result<bool> Legalizer::run(ir::Operation* op) {
  numRollbacks_ = 0;
  const bool isLegal = legalize(op);
  PDLVM_TRY(error_);
  return isLegal;
}

void Legalizer::stop(const ir::Operation& op, std::string_view limit) {
  Diagnostic error(op.getPosition(),
                   fmt::format("gave up legalizing '{}' after {}", op.getName().str(), limit));
  for (PatternId id = 0; id < isActive_.size() && error.notes.size() < 5; ++id) {
    if (isActive_[id] != 0) {
      error.addNote(patterns_.getPosition(id),
                    fmt::format("pattern {} was being applied", patterns_.describe(id)));
    }
  }
  error_ = std::move(error);
}

Legality Legalizer::getLegality(ir::Operation* op) {
  const uint32_t id = op->getName().id();
  if (id >= rules_.size()) rules_.resize(id + 1);
  if (rules_[id] == nullptr) rules_[id] = &target_.findRule(op->getName());
  return target_.judge(op, *rules_[id]);
}

bool Legalizer::legalize(ir::Operation* op) {
  ConversionRewriter::Impl& state = *rewriter_.impl_;
  if (state.records.has(op, OpRecords::kIgnored) || state.records.isGoing(op)) return true;
  const Legality legality = getLegality(op);
  if (legality >= Legality::kLegal) {
    if (legality == Legality::kRecursivelyLegal) state.log.ignoreContents(*op);
    report_.noteLegal(*op, legality);
    return true;
  }
  if (const auto* isInterrupted = op->getContext().getInterruptCheck();
      isInterrupted != nullptr && (*isInterrupted)()) {
    error_ = interrupted();
    return false;
  }
  if (depth_ == kMaxDepth || numRollbacks_ >= kMaxRollbacks) {
    stop(*op, depth_ == kMaxDepth ? fmt::format("{} nested rewrites", kMaxDepth)
                                  : fmt::format("{} rollbacks", kMaxRollbacks));
    return false;
  }

  const auto foldsIf = [&](FoldingMode mode) {
    return config_.foldingMode == mode && error_.ok() && legalizeWithFold(op);
  };
  ++depth_;
  report_.beginOp(*op, legality);
  const bool isLegalized = foldsIf(FoldingMode::kBeforePatterns) || legalizeWithPatterns(op) ||
                           foldsIf(FoldingMode::kAfterPatterns);
  report_.endOp(isLegalized);
  --depth_;
  return isLegalized;
}

bool Legalizer::legalizeWithFold(ir::Operation* op) {
  if (!ir::mayFold(*op) || op == &root_) return false;
  const ConversionRewriter::State before = rewriter_.getCurrentState();
  std::vector<ir::Value> results;
  rewriter_.setInsertionPoint(op);
  rewriter_.startOpModification(op);
  if (!rewriter_.tryFold(op, results)) {
    rewriter_.cancelOpModification(op);
    return false;
  }
  rewriter_.finalizeOpModification(op);

  report_.beginFold();
  bool isLegalized = false;
  if (results.empty()) {
    // As in MLIR, the patterns then get the operation as it was folded.
    isLegalized = legalize(op);
  } else {
    rewriter_.replaceOp(op, results);
    // The rewriter refuses a value that `op` has itself replaced.
    isLegalized = rewriter_.takeError().ok() && !legalizeChanges(before.numChanges, 0);
    if (!isLegalized) rollBack(before);
  }
  report_.endFold(isLegalized);
  return isLegalized;
}

bool Legalizer::legalizeWithPatterns(ir::Operation* op) {
  const size_t first = candidates_.size();
  for (const PatternId id : patterns_.nativeFor(op->getName())) candidates_.push_back({id, 0});
  std::span<const Match> matches = patterns_.vm().findAll(op, host_, frame_);
  for (uint32_t i = 0; i < matches.size(); ++i)
    candidates_.push_back({matches[i].pattern->index, i});
  const size_t end = candidates_.size();
  order_.sort(std::span(candidates_).subspan(first));

  bool isLegalized = false;
  uint32_t rollbacksAtMatch = numRollbacks_;
  for (size_t i = first; i < end && !isLegalized && error_.ok() && !frame_.error; ++i) {
    const Candidate candidate = candidates_[i];
    if (patterns_.findNative(candidate.id) != nullptr) {
      isLegalized = tryPattern(op, candidate.id, nullptr);
      continue;
    }
    // Other operations have used the frame since. The IR is as it was, so the matches are too.
    if (std::exchange(rollbacksAtMatch, numRollbacks_) != numRollbacks_) {
      matches = patterns_.vm().findAll(op, host_, frame_);
    }
    if (candidate.match < matches.size()) {
      const Match& match = matches[candidate.match];
      isLegalized = tryPattern(op, match.pattern->index, &match);
    }
  }
  if (frame_.error)
    error_ = driver::blameMatcher(patterns_, frame_.error, IrDriverHost::describe(op));
  candidates_.resize(first);
  return isLegalized;
}

std::optional<Setback> Legalizer::findObstacle(const ir::Operation* op, PatternId id,
                                               bool isNative) const {
  if (const ir::OperationName deadEnd = order_.findDeadEnd(id)) {
    return Setback{Setback::Kind::kDeadEnd, deadEnd.str()};
  }
  if (isActive_[id] != 0 && !(isNative && patterns_.findNative(id)->hasBoundedRecursion)) {
    return Setback{Setback::Kind::kCycle};
  }
  if (op == &root_ && !isNative && order_.createsOps(id)) {
    return Setback{Setback::Kind::kCreatesBesideRoot};
  }
  return std::nullopt;
}

bool Legalizer::tryPattern(ir::Operation* op, PatternId id, const Match* match) {
  report_.beginPattern(id);
  std::optional<Setback> setback = findObstacle(op, id, match == nullptr);
  if (!setback) {
    if (config_.listener != nullptr) config_.listener->notifyPatternBegin(id, op);
    const ConversionRewriter::State before = rewriter_.getCurrentState();
    setback = rewrite(op, id, match);
    if (!setback) {
      const uint8_t wasActive = std::exchange(isActive_[id], 1);
      setback = legalizeChanges(before.numChanges, id + 1);
      isActive_[id] = wasActive;
      if (setback) rollBack(before);
    } else {
      rewriter_.resetState(before);
    }
    if (config_.listener != nullptr) config_.listener->notifyPatternEnd(id, !setback);
  }
  if (!setback) {
    report_.endPattern();
    return true;
  }
  report_.failPattern(std::move(*setback));
  return false;
}

void Legalizer::rollBack(ConversionRewriter::State state) {
  rewriter_.resetState(state);
  ++numRollbacks_;
}

std::optional<Setback> Legalizer::rewrite(ir::Operation* op, PatternId id, const Match* match) {
  std::string& reason = rewriter_.impl_->log.failureReason();
  reason.clear();
  rewriter_.setTypeConverter(conversionPatterns_.getTypeConverter(id));
  std::optional<Setback> setback;
  Status status;
  const RewriteLog& log = rewriter_.impl_->log;
  const size_t firstChange = log.size();
  if (match == nullptr) {
    // Other threads may be at work beside the root.
    rewriter_.restoreInsertionPoint(op != &root_ ? ir::InsertPoint{op->getBlock(), op}
                                                 : ir::InsertPoint());
    if (Result<bool> applied = patterns_.runNative(id, op, rewriter_); !applied.ok()) {
      status = std::move(applied.error());
    } else if (!*applied) {
      setback = {Setback::Kind::kDeclined, {}, reason};
    }
  } else if (Result<vm::RewriteOutcome> outcome = patterns_.vm().rewrite(*match, host_, frame_);
             !outcome.ok()) {
    status = std::move(outcome.error());
  } else if (outcome->failedHook != nullptr) {
    setback = {Setback::Kind::kHookFailed, outcome->failedHook->name, reason};
  }
  rewriter_.setTypeConverter(nullptr);

  for (size_t i = firstChange; i < log.size(); ++i) {
    if (const auto* made = std::get_if<change::CreatedOp>(&log[i]))
      rewriter_.checkOperands(made->op);
  }
  if (Status misuse = findMisuse(); !misuse.ok()) status = std::move(misuse);
  if (status.ok()) return setback;
  error_ = driver::blamePattern(patterns_, id, status.error().message, IrDriverHost::describe(op));
  return Setback{Setback::Kind::kDeclined, {}, status.error().message};
}

Status Legalizer::findMisuse() {
  PDLVM_TRY(rewriter_.takeError());
  if (const ir::Operation* op = rewriter_.impl_->log.getUnfinishedModification()) {
    return Diagnostic(
        fmt::format("neither finalizes nor cancels its change to '{}'", op->getName().str()));
  }
  if (rewriter_.wasOpReplaced(&root_)) {
    return Diagnostic("replaces or erases the root of the conversion");
  }
  return {};
}

/// First what was changed in place, then what was created. `origin` is for `blamePatterns`.
std::optional<Setback> Legalizer::legalizeChanges(size_t begin, uint32_t origin) {
  const RewriteLog& log = rewriter_.impl_->log;
  const size_t end = log.size();
  const auto isLegalized = [&](ir::Operation* op) {
    op->driverState().origin = origin;
    return legalize(op);
  };
  for (size_t i = begin; i < end; ++i) {
    const auto* modified = std::get_if<change::ModifiedOp>(&log[i]);
    if (modified != nullptr && modified->needsLegalizing && !isLegalized(modified->op)) {
      return Setback{Setback::Kind::kModifiedIllegal, modified->op->getName().str()};
    }
  }
  for (size_t i = begin; i < end; ++i) {
    const auto* created = std::get_if<change::CreatedOp>(&log[i]);
    if (created != nullptr && !isLegalized(created->op)) {
      return Setback{Setback::Kind::kCreatedIllegal, created->op->getName().str()};
    }
  }
  return std::nullopt;
}

}  // namespace pdlvm
