#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/frontend/ods/record.h"
#include "pdlvm/support/diagnostic.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::drr {

/// What the text of a TableGen file tells of a record, and TableGen does not.
struct Surroundings {
  /// With the file's folder and the column.
  SourcePosition position;
  /// The lines of the comments above it and within it, each as a `//` comment or else empty.
  std::vector<std::string> above;
  std::vector<std::string> within;
};

class Comments {
 public:
  /// `paths` are the files that `root` includes.
  Comments(const Source& root, const std::set<std::string>& paths);

  /// TableGen gives a position with no folder and no column.
  Surroundings find(const SourcePosition& position);
  /// The comments above the classes of `rule` that its file declares, its definition in a
  /// `multiclass`, and the `foreach` or `let` that it is the first thing in.
  std::vector<std::string> findInherited(const ods::Record& rule);
  /// The comments that the root starts with.
  std::vector<std::string> heading() const;

 private:
  struct Line {
    std::string comment;
    /// Of its first character that is no comment, or 0.
    uint32_t column = 0;
    bool endsDefinition = false;
    std::string code;
  };
  using Lines = std::vector<Line>;

  struct Place {
    const std::string& path;
    const Lines& lines;
    Lines::const_iterator line;
  };

  std::optional<Place> locate(const SourcePosition& position);
  static Lines::const_iterator findTopOfComments(const Lines& lines, Lines::const_iterator line);
  static std::vector<std::string> findEnclosing(const Lines& lines, Lines::const_iterator line);
  const std::vector<std::string>& findAboveClass(const Place& within, const std::string& name);
  static Lines scan(std::string_view text);
  const Lines& linesOf(const std::string& path);

  std::string root_;
  std::multimap<std::string, std::string> pathsByName_;
  std::map<std::string, Lines> files_;
  /// By path and name.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> aboveClasses_;
};

}  // namespace pdlvm::drr
