#include "pdlvm/support/llvm_tools.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/number.h"
#include "pdlvm/support/words.h"

namespace pdlvm {
namespace {

namespace fs = std::filesystem;

bool isProgram(const fs::path& path) {
  std::error_code ignored;
  return !fs::is_directory(path, ignored) && access(path.c_str(), X_OK) == 0;
}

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

/// The major version of `wanted` or `wanted-N`. Nothing for any other file.
std::optional<uint32_t> findVersion(const fs::path& tool, std::string_view wanted) {
  const std::string name = tool.filename();
  if (!name.starts_with(wanted) || !isProgram(tool)) return std::nullopt;
  if (name != wanted) {
    return name[wanted.size()] == '-' ? parseNumber<uint32_t>(name.substr(wanted.size() + 1))
                                      : std::nullopt;
  }
  constexpr std::string_view kLead = "LLVM version ";
  const Result<ProcessOutput> run =
      runProcess(tool, std::vector<std::string>{"--version"}, {}, std::chrono::seconds(10));
  const size_t lead = run.ok() ? run->standardOutput.find(kLead) : std::string::npos;
  if (lead == std::string::npos) return 0;
  std::string_view rest = std::string_view(run->standardOutput).substr(lead + kLead.size());
  return parseNumber<uint32_t>(takeUntil(rest, '.')).value_or(0);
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

std::optional<Diagnostic> readPlacedError(std::string_view output) {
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
    if (isError) {
      error.emplace(position, std::move(message));
    } else if (error) {
      error->addNote(position, std::move(message));
    }
  }
  return error;
}

}  // namespace

std::optional<fs::path> findProgram(const fs::path& name) {
  if (!name.has_parent_path()) {
    for (const fs::path& folder : getSearchPath()) {
      if (isProgram(folder / name)) return folder / name;
    }
  }
  return isProgram(name) ? std::optional(name) : std::nullopt;
}

std::optional<fs::path> findNewestLlvmTool(std::string_view name) {
  std::optional<fs::path> best;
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
      if (const std::optional<uint32_t> version = findVersion(*entry, name);
          version > bestVersion) {
        best = *entry;
        bestVersion = version;
      }
    }
  }
  return best;
}

Diagnostic readLlvmError(const fs::path& tool, const ProcessOutput& run) {
  if (std::optional<Diagnostic> error = readPlacedError(run.standardError))
    return std::move(*error);
  std::string_view output = run.standardError;
  const std::string firstLine = oneLine(takeUntil(output, '\n'));
  return Diagnostic(fmt::format("'{}' failed with status {}{}{}", oneLine(tool.native()),
                                run.exitStatus, firstLine.empty() ? "" : ": ", firstLine));
}

}  // namespace pdlvm
