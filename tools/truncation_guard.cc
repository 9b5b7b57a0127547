#include "tools/truncation_guard.h"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <string>
#include <string_view>

#include "pdlvm/support/escape.h"
#include "tools/options.h"

namespace pdlvm::tools {
namespace {

/// The signal handler can neither allocate nor lock, so all is made beforehand, and never freed.
struct GuardedFile {
  std::string_view text;
  std::string message;
  const GuardedFile* next;
};

std::atomic<const GuardedFile*> guardedFiles = nullptr;

void onBusError(int signal, siginfo_t* info, void* /*context*/) {
  const auto address = reinterpret_cast<uintptr_t>(info->si_addr);
  for (const GuardedFile* file = guardedFiles; file != nullptr; file = file->next) {
    if (address - reinterpret_cast<uintptr_t>(file->text.data()) >= file->text.size()) continue;
    [[maybe_unused]] const ssize_t written =
        write(STDERR_FILENO, file->message.data(), file->message.size());
    _exit(static_cast<int>(ExitStatus::kFailure));
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void guardAgainstTruncation(const Source& mapped) {
  guardedFiles = new GuardedFile{
      mapped.text,
      fmt::format("{}: error: the file was truncated while it was read\n", oneLine(mapped.name)),
      guardedFiles};
  struct sigaction action{};
  action.sa_sigaction = onBusError;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGBUS, &action, nullptr);
}

}  // namespace pdlvm::tools
