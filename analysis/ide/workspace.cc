#include "pdlvm/analysis/ide/workspace.h"

#include <filesystem>
#include <utility>

namespace pdlvm::ide {
namespace {

/// It follows no link to a folder, and enters no hidden one.
void listPdllFiles(const std::filesystem::path& folder, bool goesDeep, const check::Poll& poll,
                   std::map<std::string, std::string>& byIdentity) {
  poll();
  std::error_code error;
  for (std::filesystem::directory_iterator each(folder, error), end; !error && each != end;
       each.increment(error)) {
    const std::filesystem::path& path = each->path();
    std::error_code ignored;
    if (path.extension() == ".pdll") {
      byIdentity.emplace(identify(path), path);
    } else if (goesDeep && !each->is_symlink(ignored) && each->is_directory(ignored) &&
               !path.filename().native().starts_with('.')) {
      listPdllFiles(path, goesDeep, poll, byIdentity);
    }
  }
}

}  // namespace

void Workspace::close(const std::string& path) {
  files_.dropBuffer(path);
  latest_.erase(path);
}

Result<SnapshotPtr> Workspace::analyze(const std::string& path) {
  const TextPtr text = files_.findBuffer(path);
  if (!text) return analyzeApart(path, files_);
  const ods::Options options = optionsOf_(path);
  SnapshotPtr& latest = latest_[path];
  if (latest && latest->isCurrent() &&
      latest->options().includeDirectories == options.includeDirectories)
    return latest;

  const auto analyzeIn = [&](std::shared_ptr<Dialects> dialects) {
    latest =
        std::make_shared<const Snapshot>(text, files_, tablegen_, options, std::move(dialects));
  };
  const bool canReuse = latest && !latest->dialects()->isWornOut();
  if (canReuse) analyzeIn(latest->dialects());
  if (!canReuse || latest->dialects()->hasLeftovers()) analyzeIn(std::make_shared<Dialects>());
  return latest;
}

Result<SnapshotPtr> Workspace::analyzeApart(const std::string& path, const Files& files,
                                            bool hostCompilesCpp) {
  Result<TextPtr> text = files.read(path);
  PDLVM_TRY(text);
  ods::Options options = optionsOf_(path);
  options.hostCompilesCpp = hostCompilesCpp;
  return std::make_shared<const Snapshot>(*text, files, tablegen_, std::move(options),
                                          std::make_shared<Dialects>());
}

std::vector<std::string> Workspace::findFilesWith(std::string_view word,
                                                  const std::string& neighbour,
                                                  const check::Poll& poll) const {
  std::map<std::string, std::string> byIdentity;
  for (const std::string& path : files_.listBuffers()) {
    if (!path.ends_with(".td")) byIdentity.emplace(identify(path), path);
  }
  listPdllFiles(std::filesystem::path(neighbour).parent_path(), /*goesDeep=*/false, poll,
                byIdentity);
  for (const std::string& folder : folders_)
    listPdllFiles(folder, /*goesDeep=*/true, poll, byIdentity);

  std::vector<std::string> paths;
  for (const auto& [identity, path] : byIdentity) {
    const Result<TextPtr> text = files_.read(path);
    if (text.ok() && findWord((*text)->contents(), word) != std::string_view::npos)
      paths.push_back(path);
  }
  return paths;
}

}  // namespace pdlvm::ide
