#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/pass/pass_manager.h"
#include "pdlvm/engine/pass/pipeline_parser.h"
#include "pdlvm/support/escape.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"
#include "tools/passes.h"

namespace pdlvm::tools {
namespace {

class ConsoleOutput final : public PassOutput {
 public:
  explicit ConsoleOutput(SourceFiles& sources) : sources_(sources) {}

  void emitWarning(Diagnostic warning) override { print(sources_.render(warning, "warning")); }
  void emitRemark(Diagnostic remark) override { print(sources_.render(remark, "remark")); }
  void print(std::string_view text) override { printToStandardError(text); }

 private:
  SourceFiles& sources_;
};

IRPrintingConfig::Filter select(bool all, const std::vector<std::string>& arguments) {
  return [all, &arguments](const Pass& pass) {
    return all || std::ranges::count(arguments, pass.getArgument()) != 0;
  };
}

IRPrintingConfig getPrintingConfig(const OptOptions& options) {
  const bool afterAll =
      options.printAfterAll || (options.printAfterChange && options.printAfter.empty());
  return {.shouldPrintBeforePass = select(options.printBeforeAll, options.printBefore),
          .shouldPrintAfterPass = select(afterAll, options.printAfter),
          .printAfterOnlyOnChange = options.printAfterChange,
          .printOptions = {.generic = options.ir.generic, .debugInfo = options.ir.debugInfo}};
}

Result<PassManager> makePassManager(IrJob& job, const std::string& text,
                                    const OptOptions& options) {
  const PassRegistry registry = makePassRegistry(job);
  for (const auto* arguments : {&options.printBefore, &options.printAfter}) {
    for (const std::string& argument : *arguments) PDLVM_TRY(registry.create(argument));
  }
  const Source source = job.sources().add("<pipeline>", text);
  Result<OpPassManager> pipeline = parsePassPipeline(source.text, registry, source.name);
  PDLVM_TRY(pipeline);

  PassManager manager(job.context(), std::move(*pipeline));
  manager.enableVerifier(options.verifyEach);
  manager.enableIRPrinting(getPrintingConfig(options));
  manager.enableTiming(options.passTiming);
  manager.setNumThreads(options.ir.threads.value_or(0));
  PDLVM_TRY(manager.initialize());
  return manager;
}

void printTimings(std::span<const PassTiming> rows) {
  for (const PassTiming& row : rows) {
    printToStandardError(fmt::format("{:10.6f} s  {}{}\n", row.seconds,
                                     std::string(2 * row.depth, ' '), oneLine(row.name)));
  }
}

Status runPipeline(IrJob& job, PassManager& manager, bool verifiesEach) {
  ConsoleOutput output(job.sources());
  const auto run = [&](ir::Operation& module) -> Status {
    PDLVM_TRY(manager.run(module, output));
    printTimings(manager.getTimings());
    return {};
  };
  const auto blame = [](ir::VerifyError broken) {
    broken.diagnostic.message.insert(0, "the pipeline broke the IR: ");
    return std::move(broken.diagnostic);
  };
  if (!verifiesEach) return job.rewrite(run, blame);
  const auto runAndVerify = [&](ir::Operation& module) -> Result<double> {
    PDLVM_TRY(run(module));
    return manager.getRootVerificationSeconds();
  };
  return job.rewriteAndVerify(runAndVerify, blame);
}

}  // namespace

Status runOpt(const OptOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.load());
  if (!options.pipeline) {
    if (!options.ir.dialects.empty()) job.endLoad();
    return job.roundTrip();
  }

  Result<PassManager> manager = makePassManager(job, *options.pipeline, options);
  PDLVM_TRY(manager);
  if (options.dumpPipeline) printToStandardError(manager->printAsTextualPipeline() + "\n");
  job.endLoad();
  return runPipeline(job, *manager, options.verifyEach);
}

}  // namespace pdlvm::tools
