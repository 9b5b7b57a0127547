#include "pdlvm/support/file.h"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <string>

namespace pdlvm {
namespace {

namespace fs = std::filesystem;

class Scratch {
 public:
  Scratch() { REQUIRE(mkdtemp(folder_.data()) != nullptr); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { fs::remove_all(folder_); }

  std::string path(std::string_view name) const { return fs::path(folder_) / name; }
  auto countFiles() const { return std::distance(fs::directory_iterator(folder_), {}); }

 private:
  std::string folder_ = fs::temp_directory_path() / "file_test.XXXXXX";
};

std::string contentsOf(const std::string& path) {
  const Result<FileContents> contents = readFile(path);
  REQUIRE(contents.ok());
  return std::string(contents->text());
}

std::string errorOf(const auto& outcome) {
  REQUIRE_FALSE(outcome.ok());
  return outcome.error().message;
}

/// Every byte value, in a cycle that no buffer size divides.
std::string sampleBytes(size_t size) {
  std::string bytes(size, '\0');
  for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<char>(i % 257);
  return bytes;
}

std::string pathOfDescriptor(int descriptor) { return "/dev/fd/" + std::to_string(descriptor); }

TEST_CASE_FIXTURE(Scratch, "files of any size come back as written") {
  for (const size_t size : {0, 1, 16384, 262143, 262144, 3000001}) {
    CAPTURE(size);
    const std::string bytes = sampleBytes(size);
    REQUIRE(writeFile(path("file"), bytes).ok());
    for (const Loading loading : {Loading::kCopy, Loading::kMap}) {
      const Result<FileContents> contents = readFile(path("file"), loading);
      REQUIRE(contents.ok());
      contents->evict();
      CHECK((contents->text() == bytes));
    }
  }
  CHECK(countFiles() == 1);
}

TEST_CASE("a pipe carries more than it can hold") {
  const std::string bytes = sampleBytes(1000000);
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  const pid_t writer = fork();
  if (writer == 0) _exit(writeFile(pathOfDescriptor(ends[1]), bytes).ok() ? 0 : 1);
  close(ends[1]);
  CHECK((contentsOf(pathOfDescriptor(ends[0])) == bytes));
  close(ends[0]);
  int status = -1;
  waitpid(writer, &status, 0);
  CHECK(status == 0);
}

TEST_CASE_FIXTURE(Scratch, "errors name the file and the cause") {
  CHECK(errorOf(readFile(path("none"))) ==
        "cannot read '" + path("none") + "': No such file or directory");
  CHECK(errorOf(readFile(path(""))).ends_with("it is a directory, not a file"));
  CHECK(errorOf(writeFile(path(""), "x")).ends_with("it is a directory, not a file"));
  CHECK(errorOf(writeFile(path("none/file"), "x")).ends_with("No such file or directory"));
  CHECK(errorOf(writeFile("/dev/full", "x")) ==
        "cannot write to '/dev/full': No space left on device");
  fs::create_symlink("loop", path("loop"));
  CHECK(errorOf(writeFile(path("loop"), "x")).ends_with("Too many levels of symbolic links"));
}

TEST_CASE_FIXTURE(Scratch, "a closed pipe is an error") {
  std::signal(SIGPIPE, SIG_IGN);
  REQUIRE(mkfifo(path("pipe").c_str(), 0600) == 0);
  const int reader = open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  Result<OutputFile> output = OutputFile::open(path("pipe"));
  REQUIRE(output.ok());
  close(reader);
  output->write("x");
  CHECK(errorOf(output->commit()).ends_with("Broken pipe"));
  CHECK(fs::is_fifo(path("pipe")));
}

TEST_CASE_FIXTURE(Scratch, "the target changes on commit, and only then") {
  REQUIRE(writeFile(path("file"), "old").ok());
  for (const bool commits : {false, true}) {
    {
      Result<OutputFile> output = OutputFile::open(path("file"));
      REQUIRE(output.ok());
      output->write("ne");
      output->write("w");
      CHECK(contentsOf(path("file")) == "old");
      if (commits) CHECK(output->commit().ok());
    }
    CHECK(contentsOf(path("file")) == (commits ? "new" : "old"));
    CHECK(countFiles() == 1);
  }
}

TEST_CASE_FIXTURE(Scratch, "mapped contents outlive the replacement of their file") {
  const std::string bytes = sampleBytes(1000000);
  REQUIRE(writeFile(path("file"), bytes).ok());
  const Result<FileContents> contents = readFile(path("file"), Loading::kMap);
  REQUIRE(writeFile(path("file"), "short").ok());
  contents->evict();
  CHECK((contents->text() == bytes));
}

TEST_CASE_FIXTURE(Scratch, "by default, contents outlive the truncation of their file") {
  const std::string bytes = sampleBytes(1000000);
  REQUIRE(writeFile(path("file"), bytes).ok());
  const Result<FileContents> contents = readFile(path("file"));
  fs::resize_file(path("file"), 0);
  contents->evict();
  CHECK((contents->text() == bytes));
}

TEST_CASE_FIXTURE(Scratch, "a new file obeys the umask and an old one keeps its permissions") {
  const mode_t previous = umask(027);
  REQUIRE(writeFile(path("file"), "a").ok());
  CHECK(fs::status(path("file")).permissions() == fs::perms{0640});
  fs::permissions(path("file"), fs::perms{0705});
  REQUIRE(writeFile(path("file"), "b").ok());
  CHECK(fs::status(path("file")).permissions() == fs::perms{0705});
  umask(previous);
}

TEST_CASE_FIXTURE(Scratch, "symbolic links are followed, even to a file that is not there yet") {
  fs::create_directory(path("folder"));
  fs::create_symlink("folder/middle", path("link"));
  fs::create_symlink("../target", path("folder/middle"));
  for (const char* text : {"created", "replaced"}) {
    REQUIRE(writeFile(path("link"), text).ok());
    CHECK(fs::is_symlink(path("link")));
    CHECK(contentsOf(path("target")) == text);
  }
}

}  // namespace
}  // namespace pdlvm
