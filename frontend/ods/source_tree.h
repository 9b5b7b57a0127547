#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/support/result.h"

namespace pdlvm::ods {

/// A user's `.td` file and those that it includes, looked over for what TableGen cannot take: it
/// refuses a byte-order mark, reads UTF-16 as garbage, and follows a cycle until memory runs out.
class SourceTree {
 public:
  /// An include is looked for beside its file, and then as TableGen does. What is under `installed`
  /// is trusted.
  SourceTree(std::vector<std::filesystem::path> folders, std::filesystem::path installed,
             const std::map<std::string, std::string>* unsavedFiles)
      : folders_(std::move(folders)),
        installed_(std::move(installed)),
        unsavedFiles_(unsavedFiles) {}
  SourceTree(const SourceTree&) = delete;
  SourceTree& operator=(const SourceTree&) = delete;
  ~SourceTree();

  /// Gives the file to pass to TableGen: `root`, or if TableGen would not read the files as they
  /// are meant, one of a tree of copies that lasts as long as this. `text` takes the place of what
  /// `root` holds.
  Result<std::filesystem::path> prepare(const std::filesystem::path& root,
                                        std::optional<std::string_view> text = {});

  /// Adds the files that it has looked over.
  void listFiles(std::set<std::string>& paths) const {
    for (const auto& [path, file] : files_) paths.insert(path);
  }

  /// Makes TableGen's output speak of the files, and not of their copies.
  void restoreNames(std::string& output) const;

 private:
  struct Include {
    /// Of the name, without its quotes.
    size_t offset;
    size_t length;
    std::filesystem::path file;
    /// Whether it is under a condition, which may be what ends a cycle.
    bool isGuarded;
  };
  struct File {
    std::string text;
    std::vector<Include> includes;
    /// How often TableGen is sure to read a file for it, itself included. 0 until that is known.
    size_t reads = 0;
    bool isOpen = false;
  };

  Status read(const std::filesystem::path& path, size_t depth);
  Status scan(const std::filesystem::path& path, std::string_view text, size_t depth);
  Status countReads(const std::filesystem::path& path, size_t depth);
  std::filesystem::path resolve(std::string_view name) const;
  Status writeCopies();

  std::vector<std::filesystem::path> folders_;
  std::filesystem::path installed_;
  /// May be null.
  const std::map<std::string, std::string>* unsavedFiles_;
  /// By canonical path.
  std::map<std::filesystem::path, File> files_;
  bool needsCopies_ = false;
  /// The copy of a file is at this, followed by its path.
  std::string copies_;
};

}  // namespace pdlvm::ods
