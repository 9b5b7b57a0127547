#include "pdlvm/support/process.h"

#include <doctest/doctest.h>

#include <chrono>
#include <string>
#include <vector>

namespace pdlvm {
namespace {

Result<ProcessOutput> runScript(const std::string& script, std::chrono::seconds timeLimit) {
  return runProcess("/bin/sh", std::vector<std::string>{"-c", script}, "input", timeLimit);
}

TEST_CASE("a process gets its input, and gives its output and its status") {
  const Result<ProcessOutput> run = runScript("cat; echo no >&2; exit 3", std::chrono::minutes(1));
  REQUIRE(run.ok());
  CHECK_EQ(run->standardOutput, "input");
  CHECK_EQ(run->standardError, "no\n");
  CHECK_EQ(run->exitStatus, 3);
}

TEST_CASE("a process that has closed its output still has a time limit") {
  const Result<ProcessOutput> run = runScript("exec >&- 2>&-; sleep 600", std::chrono::seconds(1));
  REQUIRE_FALSE(run.ok());
  CHECK_EQ(run.error().message, "'/bin/sh' did not end within 1 seconds");
}

TEST_CASE("a process that prints without end is stopped") {
  const Result<ProcessOutput> run = runScript("cat /dev/zero", std::chrono::minutes(1));
  REQUIRE_FALSE(run.ok());
  CHECK_EQ(run.error().message, "'/bin/sh' has printed more than 512 MiB");
}

}  // namespace
}  // namespace pdlvm
