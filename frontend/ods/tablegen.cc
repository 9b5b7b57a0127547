#include "pdlvm/frontend/ods/tablegen.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/ods/source_tree.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/llvm_tools.h"
#include "pdlvm/support/process.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ods {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kToolName = "llvm-tblgen";
/// TableGen lists includes only when it writes to named files. It deletes its output after an
/// error, which it could do to `/dev/stdout` but cannot do to this.
constexpr const char* kOutputPipe = "/dev/fd/1";
constexpr std::string_view kToolAdvice =
    "install LLVM's (on Debian, the package llvm-22), or pass --tablegen PATH";

bool isFile(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return fs::exists(status) && !fs::is_directory(status);
}

Result<fs::path> findTool(const Options& options) {
  if (std::optional<fs::path> tool =
          options.tablegen ? findProgram(*options.tablegen) : findNewestLlvmTool(kToolName)) {
    return *tool;
  }
  return Diagnostic(
      options.tablegen
          ? fmt::format("cannot run '{}' as {}; {}", oneLine(*options.tablegen), kToolName,
                        kToolAdvice)
          : fmt::format("reading a .td file needs {}, and there is none on the PATH; {}", kToolName,
                        kToolAdvice));
}

/// An installation has `bin` and `include` side by side, wherever links to its tools are.
fs::path includesBeside(const fs::path& tool) {
  std::error_code ignored;
  return fs::canonical(tool, ignored).parent_path().parent_path() / "include";
}

/// LLVM's tools take `-name` for an option and `@name` for a file of options.
std::string asOperand(const fs::path& path) {
  const std::string& text = path.native();
  return text.empty() || text.starts_with('-') || text.starts_with('@') ? "./" + text : text;
}

std::string adviseOn(std::string_view missingFile) {
  return missingFile.find("mlir/") == std::string_view::npos
             ? "pass its folder with -I"
             : "install MLIR's headers (on Debian, the package libmlir-22-dev), or pass their "
               "folder with -I";
}

Diagnostic explainFailure(const fs::path& tool, const ProcessOutput& run) {
  Diagnostic error = readLlvmError(tool, run);
  if (error.message.find("not find include file") != std::string::npos) {
    error.message += "; " + adviseOn(error.message);
  }
  return error;
}

/// Reads `target: path path...`. TableGen escapes nothing, so only the file system can tell a space
/// in a path from one between two.
void readIncludedFiles(std::string_view rule, std::set<std::string>& files) {
  takeUntil(rule, ' ');
  while (!rule.empty()) {
    size_t length = std::min(rule.find(' '), rule.size());
    for (size_t end = length; end <= std::min<size_t>(rule.size(), PATH_MAX); ++end) {
      const std::string_view path = rule.substr(0, end);
      if ((end < rule.size() && rule[end] != ' ') || !isFile(path)) continue;
      length = end;
      if (path.ends_with(".td")) break;
    }
    files.emplace(rule.substr(0, length));
    rule.remove_prefix(std::min(length + 1, rule.size()));
  }
}

}  // namespace

std::optional<std::string> findInstalledIncludes(const Options& options) {
  const Result<fs::path> tool = findTool(options);
  return tool.ok() ? std::optional(includesBeside(*tool).string()) : std::nullopt;
}

Result<RecordSet> runTablegen(const std::string& file, const Options& options,
                              std::optional<std::string_view> text) {
  Result<fs::path> tool = findTool(options);
  PDLVM_TRY(tool);

  std::vector<fs::path> folders(options.includeDirectories.begin(),
                                options.includeDirectories.end());
  std::error_code ignored;
  const fs::path installed = includesBeside(*tool);
  folders.push_back(installed);

  fs::path path = file;
  for (size_t i = 0; i < folders.size() && !text && !isFile(path); ++i) path = folders[i] / file;
  if (!text && !isFile(path)) {
    if (fs::is_directory(file, ignored)) return readFile(file).error();
    return Diagnostic(fmt::format("cannot find '{}'; {}", oneLine(file), adviseOn(file)));
  }
  folders.push_back(path.parent_path());

  SourceTree tree(folders, installed / "", options.unsavedFiles);
  Result<fs::path> input = tree.prepare(path, text);
  // TableGen does not say what it has read before an error.
  const auto failWith = [&](Diagnostic error) {
    if (options.filesRead != nullptr) tree.listFiles(*options.filesRead);
    return error;
  };
  if (!input.ok()) return failWith(input.error());

  std::vector<std::string> arguments = {"--dump-json", asOperand(*input)};
  for (const fs::path& folder : folders)
    arguments.insert(arguments.end(), {"-I", asOperand(folder)});
  if (options.filesRead != nullptr)
    arguments.insert(arguments.end(), {"-d", kOutputPipe, "-o", kOutputPipe});
  Result<ProcessOutput> run =
      runProcess(*tool, arguments, {}, options.timeLimit.value_or(std::chrono::minutes(2)));
  if (!run.ok()) return failWith(run.error());
  tree.restoreNames(run->standardOutput);
  tree.restoreNames(run->standardError);
  if (run->exitStatus != 0) return failWith(explainFailure(*tool, *run));

  std::string_view json = run->standardOutput;
  if (options.filesRead != nullptr) {
    if (!text) options.filesRead->insert(path);
    if (const size_t ruleEnd = json.rfind("\n{"); ruleEnd != std::string_view::npos) {
      readIncludedFiles(json.substr(0, ruleEnd), *options.filesRead);
      json.remove_prefix(ruleEnd);
    }
  }
  Result<RecordSet> records = RecordSet::fromJson(json, path);
  if (records.ok()) return records;
  return Diagnostic(
      fmt::format("'{}' has not printed TableGen's JSON; pass llvm-tblgen as --tablegen",
                  oneLine(tool->native())));
}

}  // namespace pdlvm::ods
