#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/capi/hooks.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"
#include "tools/options.h"
#include "tools/phase_timer.h"
#include "tools/split_input.h"

namespace pdlvm::tools {

/// The process's one context, with the standard dialects. It is never destroyed, since exiting
/// frees a large module faster than any destructor.
ir::Context& processContext();

/// What the commands that read IR share: reading, splitting, parsing, verifying, writing, timing.
///
/// Nothing is written until every part of the input has succeeded. Each part's error is shown,
/// the last by whoever receives the status.
class IrJob {
 public:
  /// Called with each verified module.
  using Step = FunctionRef<Status(ir::Operation& module)>;
  /// Words the error of IR that a step has left invalid.
  using Blame = FunctionRef<Diagnostic(ir::VerifyError)>;

  IrJob(const IrOptions& options, SourceFiles& sources)
      : options_(options), sources_(sources), optTool_(options.search.optTool) {}

  ir::Context& context() const { return context_; }
  const IrOptions& options() const { return options_; }
  SourceFiles& sources() const { return sources_; }
  const ir::OptTool& optTool() const { return optTool_; }

  /// Loads each `--dialect` and `--hooks`. Call it first.
  Status load();
  /// Refuses a file that the output would replace. Only the input may be.
  Status checkSurvives(const std::string& path) const;
  const Hooks& hooks() const { return hooks_; }

  /// Defines the operations of each `--dialect`.
  Status loadDialects(ir::Context& context);

  /// Is shown the modules of all parts of the input, if all could be read, before any is changed.
  using InputCheck = std::function<Status(std::span<ir::Operation* const> modules)>;
  void addInputCheck(InputCheck check) { inputChecks_.push_back(std::move(check)); }

  /// Charges the time since the job was made to the `load` phase.
  void endLoad() { timer_.end(Phase::kLoad); }

  // A job is run once, by one of these.

  /// Prints the IR as it is.
  Status roundTrip();

  /// Prints the IR after `transform`.
  Status rewrite(Step transform, Blame blame);

  /// Prints the IR after `transform`, which leaves it verified, and returns the seconds that it
  /// spent on that.
  Status rewriteAndVerify(FunctionRef<Result<double>(ir::Operation& module)> transform,
                          Blame blame);

  /// Prints no IR, but the text that `report` returns once `inspect` has seen every module.
  Status match(Step inspect, FunctionRef<std::string()> report);

 private:
  struct Module {
    ir::Operation* op = nullptr;
    ir::FileMetadata metadata;
    /// Why it could not be read.
    Status error;
    bool cameThroughTool = false;
    /// What the tool has printed for it.
    std::string text;
  };

  Status run(FunctionRef<Status(Module&)> step, FunctionRef<void(OutputFile&)> write);
  Status readAll();
  Status read(const Source& source, const InputPart& part, Module& module);
  Status runAndPrint(Step step, Blame blame);
  Status sendThroughTool(Module& module, Blame blame);
  ir::PrintOptions getPrintOptions(const Module& module) const;
  void printModules(OutputFile& output) const;

  const IrOptions& options_;
  SourceFiles& sources_;
  ir::OptTool optTool_;
  ir::Context& context_ = processContext();
  PdlvmHooksImpl hooks_;
  PhaseTimer timer_;
  std::vector<InputCheck> inputChecks_;
  std::deque<Module> modules_;
};

}  // namespace pdlvm::tools
