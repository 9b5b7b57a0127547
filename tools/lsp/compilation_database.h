#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "pdlvm/analysis/ide/files.h"

namespace pdlvm::lsp {

/// The include directories of each PDLL file, from the `pdll_compile_commands.yml` that a build
/// writes.
class CompilationDatabase {
 public:
  explicit CompilationDatabase(std::string path) : path_(std::move(path)) {}

  /// Reads the file, unless it is unchanged. What comes before an error still counts.
  Status refresh(const ide::Files& files);

  /// Null for a file that it does not list.
  const std::vector<std::string>* find(const std::string& file) const;
  /// Of all its files. As upstream, this serves for those that no database lists, such as includes.
  const std::vector<std::string>& allDirectories() const { return all_; }

 private:
  Status parse(std::string_view yaml);
  void add(const std::string& file, std::string_view directories);

  std::string path_;
  std::optional<ide::Files::Version> version_;
  std::map<std::string, std::vector<std::string>> byFile_;
  std::vector<std::string> all_;
};

}  // namespace pdlvm::lsp
