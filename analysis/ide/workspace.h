#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pdlvm/analysis/check/warning.h"
#include "pdlvm/analysis/ide/file_search.h"
#include "pdlvm/analysis/ide/snapshot.h"

namespace pdlvm::ide {

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The files that a user works on, and the latest analysis of those that are open.
class Workspace {
 public:
  /// How the file at a path is compiled.
  using OptionsOf = std::function<ods::Options(const std::string&)>;

  explicit Workspace(OptionsOf optionsOf) : optionsOf_(std::move(optionsOf)) {}

  const Files& files() const { return files_; }
  void edit(const std::string& path, std::string contents) {
    files_.setBuffer(path, std::move(contents));
  }
  void close(const std::string& path);

  /// The PDLL files in it are searched for references.
  void addFolder(std::string folder) { folders_.push_back(std::move(folder)); }

  /// Gives the same one again as long as nothing that it has read has changed. An open file that
  /// has errors by itself is analysed as part of one nearby that includes it, since it may lean on
  /// that.
  Result<SnapshotPtr> analyze(const std::string& path);
  /// Analyses the file as it is among `files`, by itself and in a context of its own.
  Result<SnapshotPtr> analyzeApart(const std::string& path, const Files& files,
                                   bool hostCompilesCpp = false);

  FileSearch searchAround(const std::string& path, const check::Poll& poll) const {
    return {files_, path, folders_, poll};
  }

 private:
  /// Null if `root` cannot be read, or does not include `text`. `previous` may be null.
  SnapshotPtr analyzeWithin(const std::string& root, const TextPtr& text,
                            const SnapshotPtr& previous);

  OptionsOf optionsOf_;
  Files files_;
  TablegenCache tablegen_;
  std::vector<std::string> folders_;
  std::map<std::string, SnapshotPtr> latest_;
};

}  // namespace pdlvm::ide
