#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pdlvm::ide {

/// In bytes from the start of a text.
struct Range {
  /// Also at its very end, where a cursor stands after typing it.
  bool touches(size_t offset) const { return begin <= offset && offset <= end; }
  friend auto operator<=>(const Range&, const Range&) = default;

  size_t begin = 0;
  size_t end = 0;
};

/// A position as editors count it: from 0, and in UTF-16 code units within the line.
struct Point {
  size_t line = 0;
  size_t character = 0;
};

struct Edit {
  Range range;
  std::string replacement;
};

/// One state of a file.
class Text {
 public:
  Text(std::string path, std::string contents);

  const std::string& path() const { return path_; }
  std::string_view contents() const { return contents_; }
  std::string_view operator[](Range range) const {
    return contents().substr(range.begin, range.end - range.begin);
  }
  /// `piece` lies within the contents.
  Range rangeOf(std::string_view piece) const;

  // A position past the end of a line, or of the text, stands for that end.

  Point toPoint(size_t offset) const;
  size_t toOffset(Point point) const;
  /// From a compiler's line and column, which count from 1, and in bytes.
  size_t toOffset(size_t line, size_t column) const;

  /// The line that holds `offset`, without its end.
  Range lineAround(size_t offset) const;

 private:
  /// A place whose `Point` is known. Each line starts with one, and a long line has more.
  struct Mark {
    size_t offset;
    Point point;
  };

  std::string path_;
  std::string contents_;
  std::vector<Mark> marks_;
  /// Unlike an editor, the compiler starts no line at a lone carriage return.
  std::vector<size_t> compilerLines_;
};

using TextPtr = std::shared_ptr<const Text>;

struct Place {
  TextPtr text;
  Range range;
};

/// `edits` are in order, and do not overlap.
std::string applyEdits(std::string_view text, const std::vector<Edit>& edits);

/// Where `word` first stands in `text` with no letter, digit or `_` beside it. Otherwise `npos`.
size_t findWord(std::string_view text, std::string_view word);

bool isWordCharacter(char c);

}  // namespace pdlvm::ide
