#include "tools/rewrite_tracer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/ir/walk.h"
#include "pdlvm/support/escape.h"
#include "tools/console.h"
#include "tools/trace_labels.h"

namespace pdlvm::tools {

void RewriteTracer::beginModule(const ir::Operation& module) {
  numRewrites_ = 0;
  names_.readModule(module);
  records_ = {};
  ir::walkPreOrder(
      module, [&](const ir::Operation& op) { records_[&op] = {printer_.print(op), op.getLoc()}; });
}

void RewriteTracer::notifyPatternBegin(PatternId /*pattern*/, ir::Operation* op) {
  finishOwnStep();
  step_ = Step::kPattern;
  setRoot(op);
  failureReason_.clear();
}

void RewriteTracer::notifyPatternEnd(PatternId pattern, bool applied) {
  const std::string attempt = fmt::format("{} on {}", labelPattern(patterns_, pattern), rootLabel_);
  finishStep(applied ? fmt::format("#{} {}", ++numRewrites_, attempt)
                     : fmt::format("failed {}{}", attempt, failureReason_));
}

void RewriteTracer::notifyMatchFailure(ir::Location /*location*/, std::string_view reason) {
  // A hook's own reason comes before the driver's.
  if (failureReason_.empty()) failureReason_ = ": " + oneLine(reason);
}

void RewriteTracer::notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) {
  beginOwnStep(Step::kFold);
  noteChange(op, previous.isSet() ? Change::kMoved : Change::kCreated);
}

void RewriteTracer::notifyOperationModified(ir::Operation* op) {
  beginOwnStep(Step::kFold);
  noteChange(op, Change::kModified);
  if (step_ == Step::kFold && replaced_ == nullptr) {
    setRoot(op);
    finishStep("fold " + rootLabel_);
  }
}

void RewriteTracer::notifyOperationReplaced(ir::Operation* op, Rewriter::Values replacements) {
  beginOwnStep(Step::kFold);
  if (step_ == Step::kFold) setRoot(op);
  replaced_ = op;
  replacements_.assign(replacements.begin(), replacements.end());
}

void RewriteTracer::notifyOperationErased(ir::Operation* op) {
  if (replaced_ == nullptr) beginOwnStep(Step::kDeadCode);
  // What it held was erased just before it, and its `{...}` stands for that.
  while (!erased_.empty() && erased_.back().parent == op) erased_.pop_back();
  if (!isCreated(op)) {
    std::string& line = records_[op].line;
    erased_.push_back({op->getParentOp(), line.empty() ? printer_.print(*op) : std::move(line)});
  }
  records_.erase(op);

  const bool isReplaced = op == replaced_;
  if (isReplaced) {
    // A new value that takes over the name leaves the users' lines as they are.
    for (uint32_t i = 0; i < op->getNumResults(); ++i)
      names_.bequeath(op->getResult(i), replacements_[i]);
    replaced_ = nullptr;
  }
  names_.forget(*op);
  if (isReplaced && step_ == Step::kFold) {
    finishStep((op->hasTrait(ir::Trait::kConstantLike) ? "merge " : "fold ") + rootLabel_);
  }
}

/// Nothing announces the driver's own steps, so the first event of each has to.
void RewriteTracer::beginOwnStep(Step step) {
  if (step_ == Step::kPattern || step_ == step) return;
  finishOwnStep();
  step_ = step;
}

/// A fold has a last event, but a run of dead operations ends only when something else happens.
void RewriteTracer::finishOwnStep() {
  if (step_ == Step::kDeadCode) finishStep("dead");
}

void RewriteTracer::setRoot(const ir::Operation* op) {
  rootOrigin_ = records_[op].origin;
  rootLabel_ = labelOperation(*op, rootOrigin_);
}

void RewriteTracer::finishStep(std::string_view heading) {
  printToStandardError(fmt::format("{}\n{}", heading, takeDiff()));
  step_ = Step::kNone;
  replaced_ = nullptr;
}

void RewriteTracer::noteChange(const ir::Operation* op, Change change) {
  Record& record = records_[op];
  if (record.change == Change::kNone) changed_.push_back(op);
  record.change = std::max(record.change, change);
}

bool RewriteTracer::isCreated(const ir::Operation* op) const {
  const auto found = records_.find(op);
  return found != records_.end() && found->second.change == Change::kCreated;
}

/// What was erased, then what was created, then what changed in place.
std::string RewriteTracer::takeDiff() {
  std::string diff;
  std::string inPlace;
  for (const ErasedOp& op : erased_) diff += fmt::format("  - {}\n", op.line);
  std::erase_if(changed_, [&](const ir::Operation* op) { return !records_.contains(op); });
  for (const ir::Operation* op : changed_) {
    Record& record = records_[op];
    const std::string before = std::exchange(record.line, printer_.print(*op));
    if (record.change == Change::kCreated) {
      record.origin = rootOrigin_;
      if (!isCreated(op->getParentOp())) diff += fmt::format("  + {}\n", record.line);
    } else if (record.change == Change::kMoved || record.line != before) {
      if (!before.empty()) inPlace += fmt::format("  - {}\n", before);
      inPlace += fmt::format("  + {}\n", record.line);
    }
  }
  for (const ir::Operation* op : changed_) records_[op].change = Change::kNone;
  erased_.clear();
  changed_.clear();
  return diff + inPlace;
}

}  // namespace pdlvm::tools
