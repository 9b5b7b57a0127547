#include "pdlvm/frontend/pdll/includes.h"

#include <fmt/core.h>

#include <filesystem>
#include <utility>
#include <vector>

#include "pdlvm/frontend/pdll/bundled_files.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::pdll {

namespace fs = std::filesystem;

std::optional<std::string> findBeside(const std::string& name, std::string_view includer) {
  std::string path = fs::path(includer).parent_path() / name;
  std::error_code ignored;
  // A file may wrap another of its own name.
  if (!fs::is_regular_file(path, ignored) || isSameFile(path, includer)) return std::nullopt;
  return path;
}

Source FileProvider::readInclude(const Name& file, std::string_view includer) {
  const fs::path beside = fs::path(includer).parent_path() / file.text;
  const bool isBuffer = isUnsaved(beside) && !isSameFile(beside.native(), includer);
  std::vector<fs::path> candidates = {
      isBuffer ? beside.string() : findBeside(file.text, includer).value_or(file.text)};
  for (const std::string& directory : options_.includeDirectories) {
    candidates.push_back(fs::path(directory) / file.text);
  }
  // What is there may be unfit to include, and the error then says why.
  candidates.push_back(beside);
  for (const fs::path& path : candidates) {
    if (std::error_code ignored; !fs::exists(path, ignored) && !isUnsaved(path)) continue;
    Result<Source> source = load(path.string());
    if (!source.ok()) {
      fail(file.at,
           fmt::format("cannot include {}: {}", quote(path.string()), source.error().message));
    }
    if (options_.filesRead != nullptr) options_.filesRead->insert(path.string());
    return *source;
  }
  for (const Source& bundled : bundledFiles()) {
    if (bundled.name == file.text) {
      return sources_.add(fmt::format("{}{}", kBundledPrefix, bundled.name),
                          std::string(bundled.text));
    }
  }
  fail(file.at, fmt::format("cannot find {}; pass its folder with -I", quote(file.text)));
}

const ods::Records& FileProvider::readRecords(const Name& file, std::string_view includer) {
  ods::Options options = options_;
  // For the files that it includes in turn.
  const fs::path folder = fs::path(includer).parent_path();
  if (!folder.empty()) options.includeDirectories.push_back(folder.string());
  Result<const ods::Records*> records =
      loadRecords(findBeside(file.text, includer).value_or(file.text), options);
  if (records.ok()) return **records;
  const Diagnostic& cause = records.error();
  Diagnostic error(file.at, cause.message);
  if (cause.position.line != 0) error.addNote(cause.position, "reported here");
  error.notes.insert(error.notes.end(), cause.notes.begin(), cause.notes.end());
  throw Failure{std::move(error)};
}

Result<const ods::Records*> FileProvider::loadRecords(const std::string& path,
                                                      const ods::Options& options) {
  Result<ods::Records> records = ods::load(context_, path, options);
  PDLVM_TRY(records);
  return &records_.emplace_back(std::move(*records));
}

bool isSameFile(std::string_view a, std::string_view b) {
  std::error_code ignored;
  return a == b || fs::equivalent(a, b, ignored);
}

}  // namespace pdlvm::pdll
