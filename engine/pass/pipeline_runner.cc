#include "pdlvm/engine/pass/pipeline_runner.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/engine/pass/buffered_output.h"
#include "pdlvm/engine/pass/thread_pool.h"
#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

/// Neighbours in the IR are neighbours in memory, so a thread takes a run of them at a time. The
/// runs are still short enough that no thread is left with much to do at the end.
constexpr size_t kBatchesPerThread = 64;

Status checkAnchor(const ir::Operation& op) {
  if (op.hasTrait(ir::Trait::kIsolatedFromAbove)) return {};
  return op.error(op.getName().getDefinition() == nullptr
                      ? "cannot anchor a pipeline, since it has no definition"
                      : "cannot anchor a pipeline, since it is not isolated from above");
}

std::string dumpHeader(std::string_view when, const Pass& pass, const ir::Operation& op) {
  const ir::StringAttr symbol = ir::getSymbolName(op);
  return fmt::format("// -----// IR Dump {} {} ('{}' operation{}) //----- //\n", when,
                     pass.getArgument(), oneLine(op.getName().str()),
                     symbol ? ": @" + oneLine(symbol.getValue()) : "");
}

Diagnostic brokenBy(std::string_view culprit, ir::VerifyError broken) {
  broken.diagnostic.message.insert(0, fmt::format("{} broke the IR: ", culprit));
  return std::move(broken.diagnostic);
}

}  // namespace

PipelineRunner::PipelineRunner(const PassManager& manager, ir::Operation& root)
    : manager_(manager), settings_(manager.settings_), root_(root) {
  if (settings_.isTimed) addTimers(manager, 0);
}

Status PipelineRunner::runPipeline(const OpPassManager& pipeline, ir::Operation& op,
                                   PassOutput& output) {
  if (!pipeline.empty()) PDLVM_TRY(checkAnchor(op));
  for (const Stage& stage : pipeline.stages_) {
    PDLVM_TRY(stage.pass ? runPass(*stage.pass, op, output) : runNested(stage, op, output));
  }
  return {};
}

Status PipelineRunner::runPass(const Pass& pass, ir::Operation& op, PassOutput& output) {
  const IRPrintingConfig& printing = settings_.printing;
  const bool printsBefore = printing.shouldPrintBeforePass && printing.shouldPrintBeforePass(pass);
  const bool printsAfter = printing.shouldPrintAfterPass && printing.shouldPrintAfterPass(pass);
  const bool compares = printsAfter && printing.printAfterOnlyOnChange;
  const std::string before = printsBefore || compares ? toText(op) : "";
  if (printsBefore) output.print(dumpHeader("Before", pass, op) + before + "\n");

  PDLVM_TRY(timed(&pass, [&] { return pass.runOnOperation(op, output); }));
  if (std::optional<ir::VerifyError> broken = verify(op)) {
    if (std::optional<Diagnostic> blamed = pass.blame(*broken)) return std::move(*blamed);
    return brokenBy(fmt::format("pass '{}'", pass.getArgument()), std::move(*broken));
  }

  if (!printsAfter) return {};
  const std::string after = toText(op);
  if (!compares || after != before) output.print(dumpHeader("After", pass, op) + after + "\n");
  return {};
}

Status PipelineRunner::runNested(const Stage& stage, ir::Operation& parent, PassOutput& output) {
  std::vector<Job> jobs;
  for (const ir::Region& region : parent.getRegions()) {
    for (const ir::Block& block : region.getBlocks()) {
      for (ir::Operation& op : block.getOps()) {
        if (const OpPassManager* pipeline = findPipeline(stage, op))
          jobs.push_back({pipeline, &op});
      }
    }
  }
  if (jobs.empty()) return {};
  const bool isParallel = settings_.threads && jobs.size() > 1 && !needsSiblings(stage);
  PDLVM_TRY(isParallel ? runInParallel(jobs, output) : runInOrder(jobs, output));

  // Only from here can it be seen whether the operations still agree, as a call with its callee.
  std::optional<ir::VerifyError> broken = verify(parent);
  return broken ? blameNested(stage, parent, std::move(*broken)) : Status();
}

Status PipelineRunner::runInOrder(std::span<const Job> jobs, PassOutput& output) {
  for (const Job& job : jobs) {
    PDLVM_TRY(timed(job.pipeline, [&] { return runPipeline(*job.pipeline, *job.op, output); }));
  }
  return {};
}

Status PipelineRunner::runInParallel(std::span<const Job> jobs, PassOutput& output) {
  struct Batch {
    BufferedOutput output;
    Status status;
  };
  ThreadPool& threads = *settings_.threads;
  std::vector<Batch> batches(std::min(jobs.size(), threads.getNumThreads() * kBatchesPerThread));
  // A failure spares only the batches after it, since one before it may have the error to report.
  std::atomic<size_t> failed = batches.size();
  threads.parallelFor(batches.size(), [&](size_t index) {
    if (index > failed) return;
    const size_t begin = jobs.size() * index / batches.size();
    const size_t end = jobs.size() * (index + 1) / batches.size();
    Batch& batch = batches[index];
    batch.status = runInOrder(jobs.subspan(begin, end - begin), batch.output);
    if (!batch.status.ok()) failed = index;
  });

  for (Batch& batch : batches) {
    batch.output.flushTo(output);
    PDLVM_TRY(batch.status);
  }
  return {};
}

bool PipelineRunner::needsSiblings(const Stage& stage) {
  if (stage.pass) return stage.pass->needsSiblings();
  return std::ranges::any_of(stage.nested, [](const auto& entry) {
    return std::ranges::any_of(entry.second->stages_, needsSiblings);
  });
}

const OpPassManager* PipelineRunner::findPipeline(const Stage& stage, const ir::Operation& op) {
  for (const std::string_view anchor : {op.getName().str(), OpPassManager::kAnyOpAnchorName}) {
    const auto found = stage.nested.find(anchor);
    if (found != stage.nested.end() && found->second->canScheduleOn(op.getName())) {
      return found->second.get();
    }
  }
  return nullptr;
}

std::optional<ir::VerifyError> PipelineRunner::verify(ir::Operation& op) {
  if (!settings_.verifies) return std::nullopt;
  if (&op != &root_) return ir::verify(op);
  const Clock::time_point start = Clock::now();
  std::optional<ir::VerifyError> broken = ir::verify(op);
  rootVerification_ += Clock::now() - start;
  return broken;
}

Diagnostic PipelineRunner::blameNested(const Stage& stage, const ir::Operation& parent,
                                       ir::VerifyError broken) {
  const ir::Operation* child = broken.op;
  while (child != nullptr && child->getParentOp() != &parent) child = child->getParentOp();
  const OpPassManager* pipeline = child != nullptr ? findPipeline(stage, *child) : nullptr;
  if (pipeline == nullptr) return brokenBy("a nested pipeline", std::move(broken));

  // Operations remember a pattern only by its number, so of two passes with an answer, one is
  // wrong.
  std::vector<Diagnostic> answers;
  for (const Stage& inner : pipeline->stages_) {
    std::optional<Diagnostic> blamed = inner.pass ? inner.pass->blame(broken) : std::nullopt;
    if (blamed) answers.push_back(std::move(*blamed));
  }
  if (answers.size() == 1) return std::move(answers.front());
  return brokenBy(fmt::format("the pipeline on '{}'", oneLine(pipeline->getOpAnchorName())),
                  std::move(broken));
}

std::string PipelineRunner::toText(const ir::Operation& op) const {
  ir::PrintOptions options = settings_.printing.printOptions;
  // Custom syntax relies on valid IR.
  if (!settings_.verifies) options.generic = true;
  return ir::toString(op, options);
}

void PipelineRunner::addTimers(const OpPassManager& pipeline, size_t depth) {
  const auto add = [&](const void* subject, std::string name) {
    Timer& timer = timers_[subject];
    timer.row = {std::move(name), depth};
    timer.position = timers_.size() - 1;
  };
  for (const Stage& stage : pipeline.stages_) {
    if (stage.pass) add(stage.pass.get(), stage.pass->getArgument());
    for (const auto& [anchor, nested] : stage.nested) {
      add(nested.get(), anchor + "(...)");
      addTimers(*nested, depth + 1);
    }
  }
}

Status PipelineRunner::timed(const void* subject, FunctionRef<Status()> work) {
  if (!settings_.isTimed) return work();
  const Clock::time_point start = Clock::now();
  Status status = work();
  timers_.at(subject).ticks += (Clock::now() - start).count();
  return status;
}

std::vector<PassTiming> PipelineRunner::getTimings() const {
  std::vector<PassTiming> rows(timers_.size());
  for (const auto& [subject, timer] : timers_) {
    rows[timer.position] = timer.row;
    rows[timer.position].seconds = Seconds(Clock::duration(timer.ticks)).count();
  }
  return rows;
}

}  // namespace pdlvm
