#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "pdlvm/engine/pass/op_pass_manager.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {

class ThreadPool;

struct IRPrintingConfig {
  /// Any thread may call it. An empty one selects no pass.
  using Filter = std::function<bool(const Pass&)>;

  Filter shouldPrintBeforePass;
  Filter shouldPrintAfterPass;
  bool printAfterOnlyOnChange = false;
  ir::PrintOptions printOptions;
};

/// One row of a timing report. The rows are in the order of the pipeline's text.
struct PassTiming {
  /// A pass's argument, or a nested pipeline's anchor followed by `(...)`.
  std::string name;
  /// The number of nested pipelines around it.
  size_t depth = 0;
  /// Summed over all threads. A pipeline's include those of its rows, and the verifier's.
  double seconds = 0;
};

/// The outermost pipeline, which can be run. A copy shares the generation, and so what its passes
/// have initialized: threads that each run a copy link the patterns only once.
class PassManager : public OpPassManager {
 public:
  explicit PassManager(ir::Context& context, OpPassManager pipeline = OpPassManager())
      : OpPassManager(std::move(pipeline)), context_(&context) {}

  /// Verifies the anchor after each pass and each nested pipeline. It is on by default.
  void enableVerifier(bool enabled = true) { settings_.verifies = enabled; }
  /// The dumps go to the `PassOutput`.
  void enableIRPrinting(IRPrintingConfig config) { settings_.printing = std::move(config); }
  void enableTiming(bool enabled = true) { settings_.isTimed = enabled; }
  /// An upper bound, which counts the caller. The default is 1, and 0 means one for each core.
  /// No more than 256 are used.
  void setNumThreads(size_t count);

  /// Initializes the passes that this generation has not, and finalizes. `run` does so too, but
  /// linking patterns defines operations, which must come before parsing IR that has them.
  Status initialize();
  /// Has all passes initialized again, for example because their pattern files have changed.
  void startNewGeneration() { generation_ = std::make_shared<char>(); }

  /// `op` must be valid IR of this context. The error is that of the first operation to fail in
  /// the order of the IR, and the output ends there. After an error, the IR is only fit to be
  /// erased.
  Status run(ir::Operation& op, PassOutput& output);
  /// Drops what the passes have to say.
  Status run(ir::Operation& op);

  /// Of the last run. Empty unless timing is enabled.
  const std::vector<PassTiming>& getTimings() const { return timings_; }
  /// The part of the last run that went on verifying `op` itself, during which no pass runs.
  double getRootVerificationSeconds() const { return rootVerificationSeconds_; }

 private:
  friend class PipelineRunner;

  struct Settings {
    bool verifies = true;
    bool isTimed = false;
    IRPrintingConfig printing;
    /// Null for one thread.
    std::shared_ptr<ThreadPool> threads;
  };

  ir::Context* context_;
  std::shared_ptr<const void> generation_ = std::make_shared<char>();
  Settings settings_;
  std::vector<PassTiming> timings_;
  double rootVerificationSeconds_ = 0;
};

}  // namespace pdlvm
