#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// The path that stands for standard input or standard output.
inline constexpr std::string_view kStandardStream = "-";

/// How a large file gets into memory.
enum class Loading : bool {
  kCopy,
  /// Faster, but reading it raises SIGBUS once another process has truncated the file. That is for
  /// a program to choose, and to handle.
  kMap,
};

/// The bytes of a file. They stay where they are when the object moves.
class FileContents {
 public:
  /// Not followed by a null byte.
  std::string_view text() const { return {bytes_.get(), size_}; }

  bool isMapped() const { return bytes_.get_deleter().mappedSize != 0; }

  /// A hint that the text will not be needed soon. It stays valid, but a mapped file then takes no
  /// memory until it is read again.
  void evict() const;

 private:
  friend Result<FileContents> readFile(const std::string& path, Loading loading);

  struct Release {
    /// 0 if the bytes came from `malloc`.
    size_t mappedSize;
    void operator()(char* bytes) const;
  };

  FileContents() = default;

  bool map(int descriptor, size_t size);
  /// Returns 0, or the value of `errno`.
  int readToEnd(int descriptor, size_t expectedSize);

  std::unique_ptr<char, Release> bytes_;
  size_t size_ = 0;
};

/// Reads a file, a pipe or, for `-`, standard input.
Result<FileContents> readFile(const std::string& path, Loading loading = Loading::kCopy);

/// A destination that is written in chunks.
///
/// A regular file, or one that does not exist yet, changes only on `commit`, and all at once. It
/// keeps its permissions, and a symbolic link to it stays a link. Anything else (a device, a pipe
/// or, for `-`, standard output) gets each chunk as it comes.
class OutputFile {
 public:
  static Result<OutputFile> open(const std::string& path);

  OutputFile(OutputFile&& other) noexcept;
  OutputFile& operator=(OutputFile&&) = delete;
  /// Discards what has not been committed.
  ~OutputFile();

  /// Unbuffered. After a failure it does nothing, and `commit` reports the cause. A closed pipe
  /// is such a failure if the program ignores SIGPIPE.
  void write(std::string_view chunk);

  /// Call it once, after the last chunk.
  Status commit();

 private:
  explicit OutputFile(std::string path) : path_(std::move(path)) {}

  /// These three return 0, or the value of `errno`.
  int openDescriptor();
  int openTemporary(unsigned mode);
  /// Calls `create` with new names beside the target until one is free.
  int nameTemporary(FunctionRef<bool(const std::string&)> create);
  Diagnostic failure(int error) const;

  std::string path_;
  /// Renamed to `target_` on commit. Where it can, the file has no name until then, so that even a
  /// process that is killed leaves nothing behind.
  std::string temporary_;
  /// Empty when writing directly.
  std::string target_;
  int descriptor_ = -1;
  int firstError_ = 0;
  /// Whether the file exists and may be written, so that only its folder can refuse.
  bool isWritable_ = false;
};

/// Writes `contents` through an `OutputFile`.
Status writeFile(const std::string& path, std::string_view contents);

}  // namespace pdlvm
