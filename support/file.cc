#include "pdlvm/support/file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

namespace pdlvm {
namespace {

/// Below this size, copying a file is as quick as mapping it.
constexpr size_t kMapThreshold = size_t{64} << 10;
constexpr size_t kSmallestBuffer = size_t{16} << 10;
/// As many as Linux follows.
constexpr int kMaxSymbolicLinks = 40;
constexpr const char* kOwnDescriptors = "/proc/self/fd";

std::string describe(int error) {
  if (error == EISDIR) return "it is a directory, not a file";
  return std::generic_category().message(error);
}

/// After a read or a write has failed, says whether to try again. Waits if the descriptor is one
/// that whoever started us left non-blocking.
bool shouldRetry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{.fd = descriptor, .events = event};
  return poll(&request, 1, -1) >= 0 || errno == EINTR;
}

/// The name that `path` leads to through symbolic links, which need not exist. There is none for
/// the likes of /dev/stdout, which lead through /proc to a file that is already open.
std::optional<std::filesystem::path> followLinks(std::filesystem::path path) {
  namespace fs = std::filesystem;
  std::error_code error;
  for (int i = 0; i < kMaxSymbolicLinks && fs::is_symlink(path, error); ++i) {
    if (fs::canonical(path.parent_path(), error).native().starts_with("/proc/")) return {};
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

}  // namespace

void FileContents::Release::operator()(char* bytes) const {
  if (mappedSize == 0) {
    std::free(bytes);
  } else {
    munmap(bytes, mappedSize);
  }
}

void FileContents::evict() const {
  if (isMapped()) madvise(bytes_.get(), size_, MADV_DONTNEED);
}

bool FileContents::map(int descriptor, size_t size) {
  // Standard input may be a file of which someone has read a part.
  if (lseek(descriptor, 0, SEEK_CUR) != 0) return false;
  void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  if (start == MAP_FAILED) return false;
  bytes_ = {static_cast<char*>(start), Release{size}};
  size_ = size;
  return true;
}

int FileContents::readToEnd(int descriptor, size_t expectedSize) {
  size_t capacity = 0;
  while (true) {
    if (size_ == capacity) {
      // Unlike a vector, `realloc` grows a large block without copying or touching it.
      capacity = std::max({2 * capacity, expectedSize + 1, kSmallestBuffer});
      char* old = bytes_.release();
      void* grown = std::realloc(old, capacity);
      bytes_.reset(grown ? static_cast<char*>(grown) : old);
      if (!grown) return ENOMEM;
    }
    const ssize_t count = read(descriptor, bytes_.get() + size_, capacity - size_);
    if (count == 0) return 0;
    if (count > 0) {
      size_ += count;
    } else if (!shouldRetry(descriptor, POLLIN)) {
      return errno;
    }
  }
}

Result<FileContents> readFile(const std::string& path, Loading loading) {
  const bool isStandard = path == kStandardStream;
  const auto failure = [&](int error) {
    const std::string name = isStandard ? "standard input" : fmt::format("'{}'", path);
    return Diagnostic(fmt::format("cannot read {}: {}", name, describe(error)));
  };

  const int descriptor = isStandard ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return failure(errno);
  struct stat status{};
  const size_t size =
      fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;

  FileContents contents;
  const bool isMapped =
      loading == Loading::kMap && size >= kMapThreshold && contents.map(descriptor, size);
  const int error = isMapped ? 0 : contents.readToEnd(descriptor, size);
  if (!isStandard) close(descriptor);
  if (error != 0) return failure(error);
  return contents;
}

Result<OutputFile> OutputFile::open(const std::string& path) {
  if (path.empty()) return Diagnostic("cannot write to a file whose name is empty");
  OutputFile file(path);
  if (const int error = file.openDescriptor()) return file.failure(error);
  return file;
}

OutputFile::OutputFile(OutputFile&& other) noexcept
    : path_(std::move(other.path_)),
      temporary_(std::exchange(other.temporary_, {})),
      target_(std::move(other.target_)),
      descriptor_(std::exchange(other.descriptor_, -1)),
      firstError_(other.firstError_),
      isWritable_(other.isWritable_) {}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

int OutputFile::openDescriptor() {
  if (path_ == kStandardStream) {
    // A copy can be closed, which is when some file systems report that they are full.
    descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    return descriptor_ < 0 ? errno : 0;
  }

  struct stat status{};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (!exists && errno != ENOENT) return errno;
  const std::optional<std::filesystem::path> target = followLinks(path_);
  if (!target || (exists && !S_ISREG(status.st_mode))) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return descriptor_ < 0 ? errno : 0;
  }

  target_ = *target;
  if (!exists) return openTemporary(DEFFILEMODE);
  // Renaming would get around the protection of a read-only file.
  if (access(path_.c_str(), W_OK) != 0) return errno;
  isWritable_ = true;
  if (const int error = openTemporary(S_IRUSR | S_IWUSR)) return error;
  // Only root may give a file away, and some file systems have neither owners nor modes.
  [[maybe_unused]] const bool keptOwner = fchown(descriptor_, status.st_uid, status.st_gid) == 0 ||
                                          fchown(descriptor_, getuid(), status.st_gid) == 0;
  fchmod(descriptor_, status.st_mode & ACCESSPERMS);
  return 0;
}

int OutputFile::openTemporary(unsigned mode) {
  // Beside the target, since a rename cannot cross file systems. `mkstemp` would ignore the umask.
#ifdef O_TMPFILE
  const std::filesystem::path folder = std::filesystem::path(target_).parent_path() / ".";
  if (access(kOwnDescriptors, X_OK) == 0) {
    descriptor_ = ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
    if (descriptor_ >= 0) return 0;
  }
#endif
  return nameTemporary([&](const std::string& name) {
    descriptor_ = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return descriptor_ >= 0;
  });
}

int OutputFile::nameTemporary(FunctionRef<bool(const std::string&)> create) {
  const std::filesystem::path folder = std::filesystem::path(target_).parent_path();
  for (unsigned attempt = 0;; ++attempt) {
    std::string name = folder / fmt::format(".pdlvm-{}-{}.tmp", getpid(), attempt);
    if (create(name)) {
      temporary_ = std::move(name);
      return 0;
    }
    if (errno != EEXIST) return errno;
  }
}

void OutputFile::write(std::string_view chunk) {
  while (!chunk.empty() && firstError_ == 0) {
    const ssize_t count = ::write(descriptor_, chunk.data(), chunk.size());
    if (count >= 0) {
      chunk.remove_prefix(count);
    } else if (!shouldRetry(descriptor_, POLLOUT)) {
      firstError_ = errno;
    }
  }
}

Status OutputFile::commit() {
  if (firstError_ != 0) return failure(firstError_);
  if (!target_.empty() && temporary_.empty()) {
    const std::string unnamed = fmt::format("{}/{}", kOwnDescriptors, descriptor_);
    const int error = nameTemporary([&](const std::string& name) {
      return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
    });
    if (error != 0) return failure(error);
  }
  if (close(std::exchange(descriptor_, -1)) != 0) return failure(errno);
  if (!temporary_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0) {
    return failure(errno);
  }
  temporary_.clear();
  return {};
}

Diagnostic OutputFile::failure(int error) const {
  const std::string name =
      path_ == kStandardStream ? "standard output" : fmt::format("'{}'", path_);
  if (isWritable_ && (error == EACCES || error == EPERM)) {
    const std::filesystem::path folder = std::filesystem::path(target_).parent_path();
    return Diagnostic(
        fmt::format("cannot write to {}: the file is replaced in one step, which its folder '{}' "
                    "does not allow",
                    name, folder.empty() ? "." : folder.native()));
  }
  return Diagnostic(fmt::format("cannot write to {}: {}", name, describe(error)));
}

Status writeFile(const std::string& path, std::string_view contents) {
  Result<OutputFile> file = OutputFile::open(path);
  PDLVM_TRY(file);
  file->write(contents);
  return file->commit();
}

}  // namespace pdlvm
