#include "frontend/ods/tablegen.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "frontend/ods/source_tree.h"
#include "support/escape.h"
#include "support/file.h"
#include "support/number.h"
#include "support/process.h"

namespace pdlvm::ods {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kToolName = "llvm-tblgen";
/// TableGen lists includes only when it writes to named files. It deletes its output after an
/// error, which it could do to `/dev/stdout` but cannot do to this.
constexpr const char* kOutputPipe = "/dev/fd/1";
constexpr std::string_view kToolAdvice =
    "install LLVM's (on Debian, the package llvm-22), or pass --tablegen PATH";

/// Removes and returns the text up to the first `separator`.
std::string_view takeUntil(std::string_view& text, char separator) {
  const std::string_view head = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

bool isFile(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return fs::exists(status) && !fs::is_directory(status);
}

bool isProgram(const fs::path& path) { return isFile(path) && access(path.c_str(), X_OK) == 0; }

std::vector<fs::path> getSearchPath() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never changes the environment.
  const char* variable = std::getenv("PATH");
  std::vector<fs::path> folders;
  for (std::string_view rest = variable != nullptr ? variable : ""; !rest.empty();) {
    if (const std::string_view folder = takeUntil(rest, ':'); !folder.empty()) {
      folders.emplace_back(folder);
    }
  }
  return folders;
}

/// The major version of `llvm-tblgen` or `llvm-tblgen-N`. Nothing for any other file.
std::optional<uint32_t> findVersion(const fs::path& tool) {
  const std::string name = tool.filename();
  if (!name.starts_with(kToolName) || !isProgram(tool)) return std::nullopt;
  if (name != kToolName) {
    return name[kToolName.size()] == '-' ? parseNumber<uint32_t>(name.substr(kToolName.size() + 1))
                                         : std::nullopt;
  }
  constexpr std::string_view kLead = "LLVM version ";
  const Result<ProcessOutput> run = runProcess(tool, std::vector<std::string>{"--version"});
  const size_t lead = run.ok() ? run->standardOutput.find(kLead) : std::string::npos;
  if (lead == std::string::npos) return 0;
  std::string_view rest = std::string_view(run->standardOutput).substr(lead + kLead.size());
  return parseNumber<uint32_t>(takeUntil(rest, '.')).value_or(0);
}

Result<fs::path> findNewestTool() {
  fs::path best;
  std::optional<uint32_t> bestVersion;
  std::vector<fs::path> seen;
  for (const fs::path& folder : getSearchPath()) {
    std::error_code error;
    // `/bin` is often `/usr/bin`, which is long.
    const fs::path real = fs::canonical(folder, error);
    if (std::ranges::count(seen, real) != 0) continue;
    seen.push_back(real);
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (const std::optional<uint32_t> version = findVersion(*entry); version > bestVersion) {
        best = *entry;
        bestVersion = version;
      }
    }
  }
  if (bestVersion) return best;
  return Diagnostic(fmt::format("reading a .td file needs {}, and there is none on the PATH; {}",
                                kToolName, kToolAdvice));
}

Result<fs::path> findTool(const Options& options) {
  if (!options.tablegen) return findNewestTool();
  const fs::path name = *options.tablegen;
  if (!name.has_parent_path()) {
    for (const fs::path& folder : getSearchPath()) {
      if (isProgram(folder / name)) return folder / name;
    }
  }
  if (isProgram(name)) return name;
  return Diagnostic(
      fmt::format("cannot run '{}' as {}; {}", oneLine(name.native()), kToolName, kToolAdvice));
}

/// LLVM's tools take `-name` for an option and `@name` for a file of options.
std::string asOperand(const fs::path& path) {
  const std::string& text = path.native();
  return text.empty() || text.starts_with('-') || text.starts_with('@') ? "./" + text : text;
}

/// Reads `file:line:column`.
SourcePosition readPosition(std::string_view text) {
  SourcePosition position;
  for (uint32_t* number : {&position.column, &position.line}) {
    const size_t colon = text.rfind(':');
    if (colon == std::string_view::npos) return {};
    *number = parseNumber<uint32_t>(text.substr(colon + 1)).value_or(0);
    text = text.substr(0, colon);
  }
  position.file = text;
  return position.line != 0 ? position : SourcePosition();
}

std::string adviseOn(std::string_view missingFile) {
  return missingFile.find("mlir/") == std::string_view::npos
             ? "pass its folder with -I"
             : "install MLIR's headers (on Debian, the package libmlir-22-dev), or pass their "
               "folder with -I";
}

/// The first error that has a place, with its notes.
std::optional<Diagnostic> readError(std::string_view output) {
  constexpr std::string_view kError = ": error: ";
  constexpr std::string_view kNote = ": note: ";
  std::optional<Diagnostic> error;
  while (!output.empty()) {
    const std::string_view line = takeUntil(output, '\n');
    const bool isError = line.find(kError) != std::string_view::npos;
    const std::string_view mark = isError ? kError : kNote;
    const size_t at = line.find(mark);
    if (at == std::string_view::npos) continue;
    const SourcePosition position = readPosition(line.substr(0, at));
    if (position.line == 0) continue;
    if (isError && error) break;
    std::string message = oneLine(line.substr(at + mark.size()));
    if (message.find("not find include file") != std::string::npos) {
      message += "; " + adviseOn(message);
    }
    if (isError) {
      error.emplace(position, std::move(message));
    } else if (error) {
      error->addNote(position, std::move(message));
    }
  }
  return error;
}

Diagnostic explainFailure(const fs::path& tool, const ProcessOutput& run) {
  if (std::optional<Diagnostic> error = readError(run.standardError)) return std::move(*error);
  std::string_view output = run.standardError;
  const std::string firstLine = oneLine(takeUntil(output, '\n'));
  return Diagnostic(fmt::format("'{}' failed with status {}{}{}", oneLine(tool.native()),
                                run.exitStatus, firstLine.empty() ? "" : ": ", firstLine));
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

Result<RecordSet> runTablegen(const std::string& file, const Options& options) {
  Result<fs::path> tool = findTool(options);
  PDLVM_TRY(tool);

  std::vector<fs::path> folders(options.includeDirectories.begin(),
                                options.includeDirectories.end());
  // An installation has `bin` and `include` side by side, wherever links to its tools are.
  std::error_code ignored;
  const fs::path installed = fs::canonical(*tool, ignored).parent_path().parent_path() / "include";
  folders.push_back(installed);

  fs::path path = file;
  for (size_t i = 0; i < folders.size() && !isFile(path); ++i) path = folders[i] / file;
  if (!isFile(path)) {
    if (fs::is_directory(file, ignored)) return readFile(file).error();
    return Diagnostic(fmt::format("cannot find '{}'; {}", oneLine(file), adviseOn(file)));
  }
  folders.push_back(path.parent_path());

  SourceTree tree(folders, installed / "");
  Result<fs::path> input = tree.prepare(path);
  PDLVM_TRY(input);

  std::vector<std::string> arguments = {"--dump-json", asOperand(*input)};
  for (const fs::path& folder : folders)
    arguments.insert(arguments.end(), {"-I", asOperand(folder)});
  if (options.filesRead != nullptr)
    arguments.insert(arguments.end(), {"-d", kOutputPipe, "-o", kOutputPipe});
  Result<ProcessOutput> run = runProcess(*tool, arguments);
  PDLVM_TRY(run);
  tree.restoreNames(run->standardOutput);
  tree.restoreNames(run->standardError);
  if (run->exitStatus != 0) return explainFailure(*tool, *run);

  std::string_view json = run->standardOutput;
  if (options.filesRead != nullptr) {
    options.filesRead->insert(path);
    if (const size_t ruleEnd = json.rfind("\n{"); ruleEnd != std::string_view::npos) {
      readIncludedFiles(json.substr(0, ruleEnd), *options.filesRead);
      json.remove_prefix(ruleEnd);
    }
  }
  return RecordSet::fromJson(json, path);
}

}  // namespace pdlvm::ods
