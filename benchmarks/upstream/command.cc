#include "benchmarks/upstream/command.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace pdlvm::upstream {
namespace {

constexpr const char* kUsage =
    R"(usage: upstream INPUT [-p PATTERNS] [-o FILE] [--top-down] [--fold] [--match-only]
                [--own-driver] [--verify] [--timing]
       upstream --batch

With --batch, each line of standard input is a log file's name and then a job's arguments, with
tabs between them. Each line of output is a job's exit status, or minus the signal that ended it.
)";

/// A job in a batch that computes for longer than this is taken to hang.
constexpr rlim_t kBatchJobSeconds = 5;

std::optional<Job> parseJob(const std::vector<std::string>& arguments) {
  Job job;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if ((argument == "-p" || argument == "-o") && i + 1 < arguments.size()) {
      (argument == "-p" ? job.patterns : job.output) = arguments[++i];
    } else if (argument == "--top-down") {
      job.topDown = true;
    } else if (argument == "--fold") {
      job.fold = true;
    } else if (argument == "--match-only") {
      job.matchOnly = true;
    } else if (argument == "--own-driver") {
      job.ownDriver = true;
    } else if (argument == "--verify") {
      job.verify = true;
    } else if (argument == "--timing") {
      job.timing = true;
    } else if (job.input.empty() && !argument.starts_with('-')) {
      job.input = argument;
    } else {
      return std::nullopt;
    }
  }
  return job.input.empty() ? std::nullopt : std::optional(job);
}

[[noreturn]] void runAndExit(const std::vector<std::string>& arguments, Engine& engine) {
  const std::optional<Job> job = parseJob(arguments);
  if (!job) std::cerr << kUsage;
  std::_Exit(static_cast<int>(job ? run(*job, engine) : Outcome::kWrongUsage));
}

[[noreturn]] void runLineAndExit(const std::string& line, Engine& engine) {
  const rlimit time{kBatchJobSeconds, kBatchJobSeconds};
  const rlimit core{0, 0};
  setrlimit(RLIMIT_CPU, &time);
  setrlimit(RLIMIT_CORE, &core);

  std::istringstream words(line);
  std::string word;
  std::getline(words, word, '\t');
  dup2(creat(word.c_str(), 0666), STDERR_FILENO);
  std::vector<std::string> arguments;
  while (std::getline(words, word, '\t')) arguments.push_back(word);
  runAndExit(arguments, engine);
}

/// Starting MLIR takes longer than a small job, so the jobs are forks of one started process.
/// That also keeps a crash in one from the others.
int runBatch(Engine& engine) {
  prepare();
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
  for (const std::string& line : lines) {
    const pid_t child = fork();
    if (child == 0) runLineAndExit(line, engine);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) return EXIT_FAILURE;
    std::cout << (WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status)) << '\n'
              << std::flush;
  }
  return EXIT_SUCCESS;
}

}  // namespace

int runCommand(int argc, char** argv, Engine& engine) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 1 && arguments[0] == "--batch") return runBatch(engine);
  runAndExit(arguments, engine);
}

}  // namespace pdlvm::upstream
