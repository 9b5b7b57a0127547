#include "pdlvm/analysis/trace/ir_observer.h"

namespace pdlvm::trace {

Status IrObserver::run(ir::Operation& root, const DriverOptions& options) {
  if (tracer_) {
    printer_->names.readModule(root);
    tracer_->beginRun(&root);
  }
  Status status = runDriver(root, patterns_, options, this);
  if (tracer_) tracer_->endRun();
  return status;
}

void IrObserver::notifyPatternBegin(PatternId pattern, ir::Operation* op) {
  if (statistics_) statistics_->beginAttempt(pattern, matcher_.findAll(op));
  if (tracer_) tracer_->beginAttempt(op);
  ForwardingListener::notifyPatternBegin(pattern, op);
}

void IrObserver::notifyPatternEnd(PatternId pattern, bool applied) {
  if (statistics_) statistics_->endAttempt(pattern, applied);
  if (tracer_) tracer_->endAttempt(patterns_.label(pattern), applied);
  ForwardingListener::notifyPatternEnd(pattern, applied);
}

void IrObserver::notifyMatchFailure(ir::Location location, std::string_view reason) {
  if (tracer_) tracer_->noteFailure(reason);
  ForwardingListener::notifyMatchFailure(location, reason);
}

void IrObserver::notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) {
  if (tracer_) tracer_->noteInserted(op, !previous.isSet());
  ForwardingListener::notifyOperationInserted(op, previous);
}

void IrObserver::notifyOperationModified(ir::Operation* op) {
  if (tracer_) tracer_->noteModified(op);
  ForwardingListener::notifyOperationModified(op);
}

void IrObserver::notifyOperationReplaced(ir::Operation* op, Rewriter::Values replacements) {
  if (tracer_) tracer_->noteReplaced(op, replacements);
  ForwardingListener::notifyOperationReplaced(op, replacements);
}

void IrObserver::notifyOperationErased(ir::Operation* op) {
  if (tracer_) tracer_->noteErased(op);
  ForwardingListener::notifyOperationErased(op);
}

void IrObserver::notifyBlockErased(ir::Block* block) {
  if (printer_) printer_->names.forget(*block);
  ForwardingListener::notifyBlockErased(block);
}

}  // namespace pdlvm::trace
