#include "benchmarks/upstream/scenario.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>

namespace pdlvm::scenario {
namespace {

constexpr const char* kSeparator = "// -----";
/// A scenario that computes for longer than this is taken to hang, unless it is being timed.
constexpr rlim_t kMostSeconds = 5;

Words splitWords(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string readUpTo(std::istream& input, const std::string& lastLine) {
  std::string text;
  for (std::string line; std::getline(input, line) && line != lastLine;) text.append(line) += '\n';
  return text;
}

std::optional<size_t> parseConverter(const std::string& word) {
  return word == "-" ? std::nullopt : std::optional(std::stoul(word));
}

Pattern parsePattern(const Words& words) {
  Pattern pattern{.root = words.at(1) == "*" ? "" : words[1],
                  .benefit = static_cast<uint32_t>(std::stoul(words.at(2))),
                  .converter = parseConverter(words.at(3))};
  for (auto word = words.begin() + 4; word != words.end(); ++word) {
    if (*word == ":" || *word == ";") {
      pattern.steps.emplace_back();
    } else if (!pattern.steps.empty()) {
      pattern.steps.back().push_back(*word);
    } else if (*word == "plain") {
      pattern.isPlain = true;
    } else if (*word == "recursive") {
      pattern.hasBoundedRecursion = true;
    } else {
      pattern.generatedOps.push_back(*word);
    }
  }
  return pattern;
}

std::optional<Scenario> readScenario(std::istream& input) {
  Scenario scenario;
  for (std::string line; std::getline(input, line);) {
    const Words words = splitWords(line);
    if (words.empty() || words[0] == "//") continue;
    if (words[0] == "ir") {
      scenario.ir = readUpTo(input, kSeparator);
      return scenario;
    }
    if (words[0] == "mode") {
      scenario.mode = words.at(1);
    } else if (words[0] == "fold") {
      scenario.folding = words.at(1);
    } else if (words[0] == "keep-casts") {
      scenario.buildMaterializations = false;
    } else if (words[0] == "timing") {
      scenario.timing = true;
    } else if (words[0] == "pattern") {
      scenario.patterns.push_back(parsePattern(words));
    } else if (words[0] == "pdl") {
      scenario.programs.push_back({parseConverter(words.at(1)), readUpTo(input, "end")});
    } else {
      scenario.rules.push_back(words);
    }
  }
  return std::nullopt;
}

[[noreturn]] void runAndExit(const Scenario& scenario, const Runner& run) {
  const rlimit time{kMostSeconds, kMostSeconds};
  const rlimit core{0, 0};
  if (!scenario.timing) setrlimit(RLIMIT_CPU, &time);
  setrlimit(RLIMIT_CORE, &core);
  std::ostringstream report;
  run(scenario, report);
  std::cout << report.view() << std::flush;
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace

void reject(const std::string& message) {
  std::cout << "rejected " << message << '\n' << std::flush;
  std::_Exit(EXIT_SUCCESS);
}

int runFile(int argc, char** argv, const Runner& run) {
  std::ifstream input(argc == 2 ? argv[1] : "");
  if (!input) {
    std::cerr << "usage: " << argv[0] << " SCENARIOS\n";
    return EXIT_FAILURE;
  }
  while (const std::optional<Scenario> scenario = readScenario(input)) {
    const pid_t child = fork();
    if (child == 0) runAndExit(*scenario, run);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) return EXIT_FAILURE;
    std::cout << (status == 0 ? "" : "crashed\n") << kSeparator << '\n' << std::flush;
  }
  return EXIT_SUCCESS;
}

}  // namespace pdlvm::scenario
