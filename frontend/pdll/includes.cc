#include "pdlvm/frontend/pdll/includes.h"

#include <fmt/core.h>

#include <filesystem>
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

Source readInclude(const Name& file, std::string_view includer, const ods::Options& options,
                   SourceFiles& sources) {
  std::vector<fs::path> candidates = {findBeside(file.text, includer).value_or(file.text)};
  for (const std::string& directory : options.includeDirectories) {
    candidates.push_back(fs::path(directory) / file.text);
  }
  // What is there may be unfit to include, and the error then says why.
  candidates.push_back(fs::path(includer).parent_path() / file.text);
  for (const fs::path& path : candidates) {
    if (std::error_code ignored; !fs::exists(path, ignored)) continue;
    Result<Source> source = sources.load(path.string());
    if (!source.ok()) {
      fail(file.at,
           fmt::format("cannot include {}: {}", quote(path.string()), source.error().message));
    }
    if (options.filesRead != nullptr) options.filesRead->insert(path.string());
    return *source;
  }
  for (const Source& bundled : bundledFiles()) {
    if (bundled.name == file.text) {
      return sources.add(fmt::format("<pdlvm>/{}", bundled.name), std::string(bundled.text));
    }
  }
  fail(file.at, fmt::format("cannot find {}; pass its folder with -I", quote(file.text)));
}

bool isSameFile(std::string_view a, std::string_view b) {
  std::error_code ignored;
  return a == b || fs::equivalent(a, b, ignored);
}

}  // namespace pdlvm::pdll
