#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "pdlvm/analysis/ide/text.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ide {

/// What all the paths of one file have in common. The file need not exist.
std::string identify(const std::string& path);

/// The files as the user sees them: an editor's buffers, and else the disk.
class Files {
 public:
  /// Changes whenever the text of a file may have.
  struct Version {
    friend bool operator==(const Version&, const Version&) = default;

    /// 0 if the disk has the text.
    uint64_t revision = 0;
    std::filesystem::file_time_type time;
    uintmax_t size = 0;
  };

  void setBuffer(const std::string& path, std::string contents);
  void dropBuffer(const std::string& path) { buffers_.erase(identify(path)); }
  /// Null unless the file is open.
  TextPtr findBuffer(const std::string& path) const;
  std::vector<std::string> listBuffers() const;

  Result<TextPtr> read(const std::string& path) const;
  Version getVersion(const std::string& path) const;

  /// The `.td` buffers that differ from the disk, as `ods::Options` takes them.
  std::map<std::string, std::string> getUnsavedTablegen() const;

 private:
  struct Buffer {
    TextPtr text;
    uint64_t revision;
  };

  std::map<std::string, Buffer> buffers_;
};

/// The files that a result has come from, and those whose absence it counts on.
class Dependencies {
 public:
  void add(const Files& files, const std::string& path) {
    versions_.emplace(path, files.getVersion(path));
  }
  void add(const Dependencies& more) {
    versions_.insert(more.versions_.begin(), more.versions_.end());
  }

  bool areUnchanged(const Files& files) const;
  /// Those whose name, without the folder, is `name`.
  std::vector<std::string> findByName(const std::string& name) const;

 private:
  std::map<std::string, Files::Version> versions_;
};

}  // namespace pdlvm::ide
