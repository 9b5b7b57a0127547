#include "pdlvm/engine/pass/pass_manager.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "pdlvm/engine/pass/buffered_output.h"
#include "pdlvm/engine/pass/pipeline_runner.h"
#include "pdlvm/engine/pass/thread_pool.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {

void PassManager::setNumThreads(size_t count) {
  constexpr size_t kMaxThreads = 256;
  if (count == 0) count = std::thread::hardware_concurrency();
  count = std::min(count, kMaxThreads);
  settings_.threads = count > 1 ? std::make_shared<ThreadPool>(count) : nullptr;
}

Status PassManager::initialize() {
  // Where a pass can be scheduled may depend on the definitions that its patterns bring.
  PDLVM_TRY(initializePasses(*context_, generation_));
  return finalize(*context_);
}

Status PassManager::run(ir::Operation& op, PassOutput& output) {
  timings_.clear();
  rootVerificationSeconds_ = 0;
  if (&op.getContext() != context_) return op.error("is not in the pass manager's context");
  PDLVM_TRY(initialize());
  if (!canScheduleOn(op.getName())) {
    return op.error(fmt::format("cannot run this pipeline, which is anchored on '{}'",
                                oneLine(getOpAnchorName())));
  }

  PipelineRunner runner(*this, op);
  Status status = runner.run(output);
  timings_ = runner.getTimings();
  rootVerificationSeconds_ = runner.getRootVerificationSeconds();
  return status;
}

Status PassManager::run(ir::Operation& op) {
  BufferedOutput unread;
  return run(op, unread);
}

}  // namespace pdlvm
