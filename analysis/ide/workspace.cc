#include "pdlvm/analysis/ide/workspace.h"

#include <ranges>
#include <utility>

namespace pdlvm::ide {

void Workspace::close(const std::string& path) {
  files_.dropBuffer(path);
  latest_.erase(path);
}

Result<SnapshotPtr> Workspace::analyze(const std::string& path) {
  const TextPtr text = files_.findBuffer(path);
  if (!text) return analyzeApart(path, files_);
  SnapshotPtr& latest = latest_[path];
  if (latest) {
    const std::string& root = latest->root()->path();
    if (latest->isCurrent() &&
        latest->options().includeDirectories == optionsOf_(root).includeDirectories)
      return latest;
    if (latest->root() != latest->text()) {
      if (SnapshotPtr again = analyzeWithin(root, text, latest)) return latest = std::move(again);
    }
  }
  latest = analyzeWithin(text->path(), text, latest);
  if (latest->analysis().errors.empty()) return latest;
  const std::vector<std::string> includers = FileSearch(files_, path).findIncluders(text->path());
  for (const std::string& root : std::views::reverse(includers)) {
    if (SnapshotPtr within = analyzeWithin(root, text, nullptr)) return latest = std::move(within);
  }
  return latest;
}

SnapshotPtr Workspace::analyzeWithin(const std::string& root, const TextPtr& text,
                                     const SnapshotPtr& previous) {
  const Result<TextPtr> rootText = files_.read(root);
  if (!rootText.ok()) return nullptr;
  const auto analyzeIn = [&](std::shared_ptr<Dialects> dialects) {
    return std::make_shared<const Snapshot>(text, *rootText, files_, tablegen_, optionsOf_(root),
                                            std::move(dialects));
  };
  SnapshotPtr snapshot =
      previous && !previous->dialects()->isWornOut() ? analyzeIn(previous->dialects()) : nullptr;
  if (!snapshot || snapshot->dialects()->hasLeftovers())
    snapshot = analyzeIn(std::make_shared<Dialects>());
  return snapshot->hasReadText() ? snapshot : nullptr;
}

Result<SnapshotPtr> Workspace::analyzeApart(const std::string& path, const Files& files,
                                            bool hostCompilesCpp) {
  Result<TextPtr> text = files.read(path);
  PDLVM_TRY(text);
  ods::Options options = optionsOf_(path);
  options.hostCompilesCpp = hostCompilesCpp;
  return std::make_shared<const Snapshot>(*text, *text, files, tablegen_, std::move(options),
                                          std::make_shared<Dialects>());
}

}  // namespace pdlvm::ide
