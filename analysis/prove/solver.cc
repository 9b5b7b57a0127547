#include "pdlvm/analysis/prove/solver.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/llvm_tools.h"
#include "pdlvm/support/process.h"

namespace pdlvm::prove {
namespace {

/// Solvers go by a file's extension.
class QueryFile {
 public:
  explicit QueryFile(std::string_view text) {
    constexpr std::string_view kExtension = ".smt2";
    std::error_code ignored;
    path_ =
        std::filesystem::temp_directory_path(ignored) / fmt::format("pdlvm-XXXXXX{}", kExtension);
    const int descriptor = mkstemps(path_.data(), kExtension.size());
    if (descriptor < 0)
      throw SolverFailure{Diagnostic("cannot make a temporary file for the solver")};
    close(descriptor);
    if (Status written = writeFile(path_, text); !written.ok()) {
      unlink(path_.c_str());
      throw SolverFailure{std::move(written.error())};
    }
  }
  QueryFile(const QueryFile&) = delete;
  QueryFile& operator=(const QueryFile&) = delete;
  ~QueryFile() { unlink(path_.c_str()); }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Brackets count as space.
std::string_view takeAtom(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\r\n()";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view atom = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(atom.size());
  return atom;
}

std::optional<std::string> readBits(std::string_view value) {
  if (value == "true" || value == "false") return value == "true" ? "1" : "0";
  if (value.starts_with("#b")) return std::string(value.substr(2));
  if (!value.starts_with("#x")) return std::nullopt;
  std::string bits;
  for (const char digit : value.substr(2))
    bits += fmt::format("{:04b}", std::strtol(std::string(1, digit).c_str(), nullptr, 16));
  return bits;
}

}  // namespace

Result<Solver> Solver::find(const std::string& name, std::chrono::seconds timeLimit) {
  if (std::optional<std::filesystem::path> path = findProgram(name))
    return Solver(std::move(*path), timeLimit);
  return Diagnostic(fmt::format(
      "cannot find the solver '{}'; install z3 (on Debian, the package z3), or pass --solver PATH",
      oneLine(name)));
}

void Solver::fail(std::string_view what) const {
  throw SolverFailure{Diagnostic(fmt::format("the solver '{}' {}", oneLine(path_.native()), what))};
}

Answer Solver::solve(std::string_view script, std::span<const std::string> wanted) const {
  std::string text =
      fmt::format("(set-option :produce-models true)\n(set-logic {})\n{}(check-sat)\n",
                  script.find("fp") != std::string_view::npos ? "QF_BVFP" : "QF_BV", script);
  if (!wanted.empty()) text += fmt::format("(get-value ({}))\n", fmt::join(wanted, " "));
  const QueryFile file(text);
  Result<ProcessOutput> run = runProcess(path_, {&file.path(), 1}, {}, timeLimit_);
  if (!run.ok() && run.error().code == kOutOfTime) return {Answer::Kind::kTimedOut};
  if (!run.ok()) throw SolverFailure{std::move(run.error())};

  std::string_view output = run->standardOutput;
  constexpr int kKilled = 128;
  const std::string_view verdict = run->exitStatus < kKilled ? takeAtom(output) : "";
  if (verdict == "unsat") return {Answer::Kind::kUnsatisfiable};
  if (verdict == "unknown" || verdict == "timeout") return {Answer::Kind::kTimedOut};
  if (verdict != "sat") {
    constexpr size_t kMostQuoted = 200;
    const std::string said = (run->standardOutput + run->standardError).substr(0, kMostQuoted);
    fail(fmt::format("has ended with status {} and no answer{}{}", run->exitStatus,
                     said.empty() ? "" : ": ", said.substr(0, said.find('\n'))));
  }
  Answer answer{Answer::Kind::kSatisfiable};
  for (const std::string& name : wanted) {
    const bool isNamed = takeAtom(output) == name;
    std::optional<std::string> bits = readBits(takeAtom(output));
    if (!isNamed || !bits) fail("has given a model that cannot be read");
    answer.model[name] = std::move(*bits);
  }
  return answer;
}

Answer Solver::solveOne(std::string_view definitions, std::string_view goal,
                        std::span<const std::string> wanted) const {
  std::vector<std::string> names;
  names.reserve(wanted.size());
  for (const std::string& each : wanted) names.push_back(withPrefix(each, ""));
  Answer answer = solve(withPrefix(fmt::format("{}(assert {})\n", definitions, goal), ""), names);
  Model model;
  for (auto& [name, bits] : answer.model) model[Formula::kPrefix + name] = std::move(bits);
  return {answer.kind, std::move(model)};
}

}  // namespace pdlvm::prove
