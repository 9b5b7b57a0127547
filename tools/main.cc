#include <csignal>
#include <cstddef>
#include <new>
#include <variant>

#include "pdlvm/support/source_files.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/options.h"
#include "tools/truncation_guard.h"

namespace pdlvm::tools {
namespace {

struct Dispatch {
  SourceFiles& sources;

  Status operator()(const OptOptions& options) const { return runOpt(options, sources); }
  Status operator()(const CompileOptions& options) const { return runCompile(options, sources); }
  Status operator()(const ApplyOptions& options) const { return runApply(options, sources); }
  Status operator()(const ConvertOptions& options) const { return runConvert(options, sources); }
  Status operator()(const DumpOptions& options) const { return runDump(options, sources); }
  Status operator()(const ExplainOptions& options) const { return runExplain(options, sources); }
  Status operator()(const CheckOptions& options) const { return runCheck(options, sources); }
  Status operator()(const ProveOptions& options) const { return runProve(options, sources); }
  Status operator()(const FormatOptions& options) const { return runFormat(options, sources); }
  Status operator()(const lsp::Options& options) const { return lsp::serve(options); }
};

ExitStatus run(const Command& command) {
  SourceFiles sources(guardAgainstTruncation);
  const Status status = std::visit(Dispatch{sources}, command);
  if (status.ok()) return ExitStatus::kSuccess;
  printToStandardError(sources.render(status.error()));
  return ExitStatus::kFailure;
}

ExitStatus run(std::span<const char* const> arguments) {
  // A closed pipe or a limit on file size then fails the write, and is reported like a full disk.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  try {
    const std::variant<Command, ExitStatus> parsed = parseCommandLine(arguments);
    const auto* command = std::get_if<Command>(&parsed);
    return command ? run(*command) : std::get<ExitStatus>(parsed);
  } catch (const std::bad_alloc&) {
    printToStandardError("error: out of memory\n");
  }
  return ExitStatus::kFailure;
}

}  // namespace
}  // namespace pdlvm::tools

int main(int argc, char** argv) {
  return static_cast<int>(pdlvm::tools::run({argv, static_cast<size_t>(argc)}));
}
