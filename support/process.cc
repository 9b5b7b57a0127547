#include "pdlvm/support/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <system_error>
#include <utility>
#include <vector>

#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  /// Negative if it is closed.
  int get() const { return number_; }
  void reset(int number = -1) {
    if (number_ >= 0) close(number_);
    number_ = number;
  }

 private:
  int number_;
};

class Pipe {
 public:
  bool open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    reader_.reset(ends[0]);
    writer_.reset(ends[1]);
    return true;
  }
  int reader() const { return reader_.get(); }
  int writer() const { return writer_.get(); }
  void closeReader() { reader_.reset(); }
  void closeWriter() { writer_.reset(); }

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
  Descriptor reader_;
  Descriptor writer_;
};

/// Makes `input` a file in memory. Unlike a pipe, that need not be fed while the child runs, and
/// raises no signal if the child leaves early.
bool fill(Descriptor& input, std::string_view text) {
  input.reset(memfd_create("input", MFD_CLOEXEC));
  for (size_t done = 0; input.get() >= 0 && done < text.size();) {
    const ssize_t size =
        pwrite(input.get(), &text[done], text.size() - done, static_cast<off_t>(done));
    if (size < 0 && errno != EINTR) return false;
    done += static_cast<size_t>(std::max<ssize_t>(size, 0));
  }
  return input.get() >= 0;
}

/// Returns 0, or an error number.
int spawn(std::vector<std::string> words, const Descriptor& input, const Pipe& output,
          const Pipe& errors, pid_t& child) {
  std::vector<char*> argv(words.size() + 1);
  for (size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions);
  if (error != 0) return error;
  error = posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  if (error == 0)
    error = posix_spawn_file_actions_adddup2(&actions, output.writer(), STDOUT_FILENO);
  if (error == 0)
    error = posix_spawn_file_actions_adddup2(&actions, errors.writer(), STDERR_FILENO);
  if (error == 0)
    error = posix_spawn(&child, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

enum class Ending : uint8_t { kByItself, kOutOfTime, kTooMuchOutput };

/// Reads both at once, since the child stops when either pipe is full, and then waits for its end.
Ending drain(pid_t child, Pipe& output, Pipe& errors, std::chrono::seconds timeLimit,
             size_t mostBytes, ProcessOutput& result) {
  using Clock = std::chrono::steady_clock;
  constexpr int kMillisecondsBetweenChecks = 250;
  const Clock::time_point deadline = Clock::now() + timeLimit;
  Descriptor running(static_cast<int>(syscall(SYS_pidfd_open, child, 0)));
  while (output.reader() >= 0 || errors.reader() >= 0 || running.get() >= 0) {
    if (Clock::now() > deadline) return Ending::kOutOfTime;
    if (result.standardOutput.size() + result.standardError.size() > mostBytes)
      return Ending::kTooMuchOutput;
    std::array<pollfd, 3> waits = {
        {{output.reader(), POLLIN, 0}, {errors.reader(), POLLIN, 0}, {running.get(), POLLIN, 0}}};
    if (poll(waits.data(), waits.size(), kMillisecondsBetweenChecks) < 0 && errno != EINTR) break;
    if (waits[0].revents != 0) output.readInto(result.standardOutput);
    if (waits[1].revents != 0) errors.readInto(result.standardError);
    if (waits[2].revents != 0) running.reset();
  }
  output.closeReader();
  errors.closeReader();
  return Ending::kByItself;
}

/// The tool may be a script that has started the real one. A process group would do too, but would
/// keep the terminal's interrupt from it.
void killWithDescendants(pid_t process) {
  kill(process, SIGSTOP);
  std::ifstream children(fmt::format("/proc/{0}/task/{0}/children", process));
  for (pid_t child = 0; children >> child;) killWithDescendants(child);
  kill(process, SIGKILL);
}

}  // namespace

Result<ProcessOutput> runProcess(const std::string& path, std::span<const std::string> arguments,
                                 std::string_view standardInput, std::chrono::seconds timeLimit) {
  const auto failure = [&](int error) {
    return Diagnostic(
        fmt::format("cannot run '{}': {}", oneLine(path), std::generic_category().message(error)));
  };
  Descriptor input;
  Pipe output;
  Pipe errors;
  if (!fill(input, standardInput) || !output.open() || !errors.open()) return failure(errno);

  std::vector<std::string> words = {path};
  words.insert(words.end(), arguments.begin(), arguments.end());
  pid_t child = 0;
  if (const int error = spawn(std::move(words), input, output, errors, child); error != 0) {
    return failure(error);
  }
  output.closeWriter();
  errors.closeWriter();

  ProcessOutput result;
  const size_t mostBytes = (size_t{512} << 20U) + (64 * standardInput.size());
  const Ending ending = drain(child, output, errors, timeLimit, mostBytes, result);
  if (ending != Ending::kByItself) killWithDescendants(child);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) return failure(errno);
  }
  if (ending == Ending::kTooMuchOutput) {
    return Diagnostic(
        fmt::format("'{}' has printed more than {} MiB", oneLine(path), mostBytes >> 20U));
  }
  if (ending == Ending::kOutOfTime) {
    Diagnostic error(
        fmt::format("'{}' did not end within {} seconds", oneLine(path), timeLimit.count()));
    error.code = kOutOfTime;
    return error;
  }
  result.exitStatus = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result;
}

}  // namespace pdlvm
