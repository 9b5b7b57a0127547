#include "pdlvm/support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>
#include <vector>

#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

class Pipe {
 public:
  Pipe() = default;
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    closeReader();
    closeWriter();
  }

  bool open() { return pipe2(ends_.data(), O_CLOEXEC) == 0; }
  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  void closeReader() { closeEnd(ends_[0]); }
  void closeWriter() { closeEnd(ends_[1]); }

  /// Appends what is there to read. Closes the reader at the end of the stream.
  void readInto(std::string& text) {
    std::array<char, 16384> chunk;
    const ssize_t size = read(reader(), chunk.data(), chunk.size());
    if (size > 0) {
      text.append(chunk.data(), static_cast<size_t>(size));
    } else if (size == 0 || errno != EINTR) {
      closeReader();
    }
  }

 private:
  static void closeEnd(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_ = {-1, -1};
};

/// A file in memory. Unlike a pipe, it need not be fed while the child runs, and raises no signal
/// if the child leaves early.
class Input {
 public:
  Input() = default;
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  int descriptor() const { return descriptor_; }

  bool fill(std::string_view text) {
    descriptor_ = memfd_create("input", MFD_CLOEXEC);
    for (size_t done = 0; descriptor_ >= 0 && done < text.size();) {
      const ssize_t size =
          pwrite(descriptor_, &text[done], text.size() - done, static_cast<off_t>(done));
      if (size < 0 && errno != EINTR) return false;
      done += static_cast<size_t>(std::max<ssize_t>(size, 0));
    }
    return descriptor_ >= 0;
  }

 private:
  int descriptor_ = -1;
};

/// Returns 0, or an error number.
int spawn(std::vector<std::string> words, const Input& input, const Pipe& output,
          const Pipe& errors, pid_t& child) {
  std::vector<char*> argv(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (error != 0) return error;
  error = posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  if (error == 0)
    error = posix_spawn_file_actions_adddup2(&actions, output.writer(), STDOUT_FILENO);
  if (error == 0)
    error = posix_spawn_file_actions_adddup2(&actions, errors.writer(), STDERR_FILENO);
  if (error == 0)
    error = posix_spawn(&child, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// Reads both at once, since the child stops when either pipe is full. Returns false if time runs
/// out.
bool drain(Pipe& output, Pipe& errors, std::optional<std::chrono::seconds> timeLimit,
           ProcessOutput& result) {
  using Clock = std::chrono::steady_clock;
  constexpr int kMillisecondsBetweenChecks = 250;
  const Clock::time_point start = Clock::now();
  while (output.reader() >= 0 || errors.reader() >= 0) {
    if (timeLimit && Clock::now() - start > *timeLimit) return false;
    std::array<pollfd, 2> waits = {{{output.reader(), POLLIN, 0}, {errors.reader(), POLLIN, 0}}};
    if (poll(waits.data(), waits.size(), timeLimit ? kMillisecondsBetweenChecks : -1) < 0 &&
        errno != EINTR)
      break;
    if (waits[0].revents != 0) output.readInto(result.standardOutput);
    if (waits[1].revents != 0) errors.readInto(result.standardError);
  }
  output.closeReader();
  errors.closeReader();
  return true;
}

}  // namespace

Result<ProcessOutput> runProcess(const std::string& path, std::span<const std::string> arguments,
                                 std::string_view standardInput,
                                 std::optional<std::chrono::seconds> timeLimit) {
  const auto failure = [&](int error) {
    return Diagnostic(
        fmt::format("cannot run '{}': {}", oneLine(path), std::generic_category().message(error)));
  };
  Input input;
  Pipe output;
  Pipe errors;
  if (!input.fill(standardInput) || !output.open() || !errors.open()) return failure(errno);

  std::vector<std::string> words = {path};
  words.insert(words.end(), arguments.begin(), arguments.end());
  pid_t child = 0;
  if (const int error = spawn(std::move(words), input, output, errors, child); error != 0) {
    return failure(error);
  }
  output.closeWriter();
  errors.closeWriter();

  ProcessOutput result;
  const bool isInTime = drain(output, errors, timeLimit, result);
  if (!isInTime) kill(child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) return failure(errno);
  }
  if (!isInTime) {
    Diagnostic error(
        fmt::format("'{}' did not end within {} seconds", oneLine(path), timeLimit->count()));
    error.code = kOutOfTime;
    return error;
  }
  result.exitStatus = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

}  // namespace pdlvm
