#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "pdlvm/engine/pass/pass_manager.h"

namespace pdlvm {

/// One run of a finalized, initialized `PassManager`.
class PipelineRunner {
 public:
  PipelineRunner(const PassManager& manager, ir::Operation& root);

  Status run(PassOutput& output) { return runPipeline(manager_, root_, output); }

  std::vector<PassTiming> getTimings() const;
  double getRootVerificationSeconds() const { return Seconds(rootVerification_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;
  using Stage = OpPassManager::Stage;

  struct Job {
    const OpPassManager* pipeline;
    ir::Operation* op;
  };

  struct Timer {
    PassTiming row;
    std::atomic<Clock::rep> ticks = 0;
    size_t position = 0;
  };

  Status runPipeline(const OpPassManager& pipeline, ir::Operation& op, PassOutput& output);
  Status runPass(const Pass& pass, ir::Operation& op, PassOutput& output);
  Status runNested(const Stage& stage, ir::Operation& parent, PassOutput& output);
  Status runInOrder(std::span<const Job> jobs, PassOutput& output);
  Status runInParallel(std::span<const Job> jobs, PassOutput& output);

  static bool needsSiblings(const Stage& stage);
  /// Null if none of the stage's nested pipelines is for `op`.
  static const OpPassManager* findPipeline(const Stage& stage, const ir::Operation& op);
  std::optional<ir::VerifyError> verify(ir::Operation& op);
  static Diagnostic blameNested(const Stage& stage, const ir::Operation& parent,
                                ir::VerifyError broken);

  std::string toText(const ir::Operation& op) const;

  void addTimers(const OpPassManager& pipeline, size_t depth);
  /// Charges the time that `work` takes to a pass or a nested pipeline.
  Status timed(const void* subject, FunctionRef<Status()> work);

  const PassManager& manager_;
  const PassManager::Settings& settings_;
  ir::Operation& root_;
  /// By the address of a pass or a nested pipeline. Its keys are fixed before any thread runs.
  std::unordered_map<const void*, Timer> timers_;
  Clock::duration rootVerification_{};
};

}  // namespace pdlvm
