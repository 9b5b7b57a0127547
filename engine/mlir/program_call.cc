#include "pdlvm/engine/mlir/program_call.h"

#include <mlir/Transforms/DialectConversion.h>

#include <memory>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/attempt.h"
#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/operand_check.h"
#include "pdlvm/engine/mlir/diagnostics.h"

namespace pdlvm {

struct ProgramCall::ThreadState {
  /// A program's id stands for its context, whose address another may get.
  OperandCheck& getOperandCheck(uint64_t program) {
    if (std::exchange(checkedProgram, program) != program) operandCheck = {};
    return operandCheck;
  }

  std::vector<std::unique_ptr<vm::Frame<MlirHost>>> frames;
  size_t numFramesInUse = 0;
  OperandCheck operandCheck;
  uint64_t checkedProgram = 0;
};

ProgramCall::ThreadState& ProgramCall::getThreadState() {
  thread_local ThreadState state;
  return state;
}

ProgramCall::ProgramCall(const LinkedProgram& program, mlir::Operation* op,
                         mlir::PatternRewriter& rewriter)
    : program_(program), op_(op), host_(rewriter), thread_(getThreadState()) {
  if (thread_.numFramesInUse == thread_.frames.size()) {
    thread_.frames.push_back(std::make_unique<vm::Frame<MlirHost>>());
  }
  frame_ = thread_.frames[thread_.numFramesInUse++].get();
}

ProgramCall::~ProgramCall() { --thread_.numFramesInUse; }

const ProgramCall::Match* ProgramCall::findBest() {
  const Match* best = program_.vm().findBest(op_, host_, *frame_);
  if (frame_->error) reportMatchError();
  return best;
}

std::span<const ProgramCall::Match> ProgramCall::findAll() {
  std::span<const Match> all = program_.vm().findAll(op_, host_, *frame_);
  if (!frame_->error) return all;
  reportMatchError();
  // The patterns share one matcher, and the others must not suffer.
  frame_->hooks.ignoresErrors = true;
  all = program_.vm().findAll(op_, host_, *frame_);
  frame_->hooks.ignoresErrors = false;
  frame_->error.reset();
  return all;
}

void ProgramCall::reportMatchError() {
  const vm::LinkedPattern* culprit = frame_->error->pattern;
  const driver::Root root{op_->getName().getStringRef(), positionOf(op_->getLoc())};
  const Diagnostic error = driver::blameMatcher(program_, frame_->error, root);
  if (culprit == nullptr || !program_.setFailed(culprit->index, true))
    report(*op_->getContext(), error);
}

bool ProgramCall::apply(PatternId id, std::span<const Match> matches) {
  for (const Match& match : matches) {
    if (match.index != id || program_.hasFailed(id)) continue;
    const Outcome outcome = rewrite(match);
    // Only a conversion can undo a rewrite of its own, so it must hear of a failure.
    if (outcome != Outcome::kDeclined || asConversion(host_.rewriter()) != nullptr) {
      return outcome == Outcome::kChanged;
    }
  }
  return false;
}

ProgramCall::Outcome ProgramCall::rewrite(const Match& match) {
  mlir::PatternRewriter& driver = host_.rewriter();
  const mlir::OperationName rootName = op_->getName();
  const mlir::Location rootLocation = op_->getLoc();
  const mlir::TypeConverter* converter = program_.getConverter(match.index);
  CheckedRewriter rewriter(driver, op_, converter);
  MlirHost host(rewriter, thread_.getOperandCheck(program_.id()));

  // It makes ours the converter by which the driver remaps values.
  mlir::PDLConversionConfig config(converter);
  const bool isConversion = asConversion(driver) != nullptr;
  if (isConversion) config.notifyRewriteBegin(driver);
  Result<vm::RewriteOutcome> outcome = program_.vm().rewrite(match, host, *frame_);
  const vm::LinkedHook* failedHook = outcome.ok() ? outcome->failedHook : nullptr;
  const bool isIllegal = outcome.ok() && failedHook == nullptr && !rewriter.commit();
  if (isConversion) config.notifyRewriteEnd(driver);

  if (failedHook != nullptr) {
    static_cast<void>(driver.notifyMatchFailure(rootLocation, failedHook->failure));
  }
  if (isIllegal) {
    if (rewriter.undo()) return Outcome::kDeclined;
    outcome = Diagnostic(
        "leaves an operation that cannot be legalized, and its changes cannot be "
        "undone in a conversion without rollback");
  }
  const Result<bool> isApplied = driver::conclude(rewriter, std::move(outcome));
  if (isApplied.ok()) return *isApplied ? Outcome::kChanged : Outcome::kDeclined;
  program_.setFailed(match.index, true);
  report(*driver.getContext(),
         driver::blamePattern(program_, match.index, isApplied.error().message,
                              {rootName.getStringRef(), positionOf(rootLocation)}));
  return rewriter.isUndone() || isConversion ? Outcome::kFailed : Outcome::kChanged;
}

}  // namespace pdlvm
