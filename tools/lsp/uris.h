#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace pdlvm::lsp {

/// Turns the client's names of files into paths, and back.
class Uris {
 public:
  Uris() = default;
  Uris(const Uris&) = delete;
  Uris& operator=(const Uris&) = delete;
  ~Uris();

  /// A URI that names no file, such as `untitled:1`, is its own path.
  static std::string toPath(std::string_view uri);
  /// From now on its file goes by this spelling.
  void remember(const std::string& uri);
  /// A file that is built into pdlvm gets a temporary copy, for the client to open.
  std::string toUri(const std::string& path);

  bool isCopyOfBundled(const std::string& path) const {
    return !copies_.empty() && path.starts_with(copies_.native());
  }

 private:
  void copyBundledFiles();

  std::map<std::string, std::string> byIdentity_;
  std::filesystem::path copies_;
};

}  // namespace pdlvm::lsp
