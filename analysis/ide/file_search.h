#pragma once

#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/check/warning.h"
#include "pdlvm/analysis/ide/files.h"

namespace pdlvm::ide {

/// Finds PDLL files by their text alone, so it may find too many.
class FileSearch {
 public:
  /// It looks at the open files, those in the folder of `path` and the one above, and all within
  /// `folders`.
  FileSearch(
      const Files& files, const std::string& path, std::span<const std::string> folders = {},
      const check::Poll& poll = [] {});

  /// Those that include `path`, directly or through others. The nearer ones come first.
  std::vector<std::string> findIncluders(const std::string& path) const;

 private:
  /// Unlike a `Text`, it has no table of lines, which would cost more than the search.
  struct Candidate {
    std::string path;
    std::string contents;
  };

  std::vector<Candidate> candidates_;
};

}  // namespace pdlvm::ide
