#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/support/diagnostic.h"
#include "pdlvm/support/file.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// A text, and the name that positions in it go by. Valid as long as its `SourceFiles`.
struct Source {
  std::string_view name;
  std::string_view text;
};

/// Keeps the texts that a job has read, so that its errors can quote them. For one thread.
class SourceFiles {
 public:
  /// Is told of each file that is mapped, before anything reads it.
  using MapObserver = void (*)(const Source& mapped);

  SourceFiles() = default;
  /// Loads with `Loading::kMap`.
  explicit SourceFiles(MapObserver onMap) : onMap_(onMap) {}

  /// Reads a file, unless it has been read before. `-` is standard input, named `<stdin>`.
  Result<Source> load(const std::string& path);

  /// Keeps a text that is in no file. If the name is taken, the earlier text stands.
  Source add(std::string name, std::string text);

  /// See `FileContents::evict`.
  void evict(const Source& source) const;

  /// The error, its notes and then the other errors, each as
  ///
  ///     file:line:column: error: message
  ///     the line
  ///         ^
  ///
  /// less whatever is not known. It opens no file: a position may come from a `loc` in the input.
  std::string render(const Diagnostic& diagnostic, std::string_view severity = "error");

 private:
  struct Entry {
    std::variant<std::string, FileContents> storage;
    /// Empty until a line is first asked for.
    std::vector<size_t> lineStarts;

    std::string_view text() const;
  };

  std::optional<std::string_view> findLine(const SourcePosition& position);
  std::string renderOne(const SourcePosition& position, std::string_view severity,
                        std::string_view message);

  MapObserver onMap_ = nullptr;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace pdlvm
