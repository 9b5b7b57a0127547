#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/support/process.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// The user's `mlir-opt`, or a tool built on it, which knows the syntax that pdlvm lacks. It is not
/// looked for until it is needed. Threads may share it.
class OptTool {
 public:
  /// The choice that forbids any tool.
  static constexpr std::string_view kNone = "none";
  /// What the tool calls the text that `run` gives it.
  static constexpr std::string_view kInputName = "<stdin>";

  /// A path, a name on the PATH, or `kNone`. By default, the newest `mlir-opt` on the PATH.
  explicit OptTool(std::optional<std::string> choice = {}) : choice_(std::move(choice)) {}

  bool isForbidden() const { return choice_ == kNone; }
  /// Whether the user has named a program.
  bool isNamed() const { return choice_ && !isForbidden(); }
  /// Whether there is a tool to run. One that is named counts, and fails in `run` if it is missing.
  bool isAvailable() const { return isNamed() || find().has_value(); }

  /// The rest are for a tool that is available.
  std::string getName() const;
  bool hasDialect(std::string_view dialect) const;
  /// Lets the tool pass unregistered dialects. An error means that it could not be started.
  Result<ProcessOutput> run(std::vector<std::string> flags, std::string_view input) const;
  /// Only looks for its first line, since the rest may be in syntax that only the tool can read.
  Status checkPrintedModule(std::string_view output) const;

 private:
  const std::optional<std::filesystem::path>& find() const;

  std::optional<std::string> choice_;
  mutable std::once_flag searched_;
  mutable std::optional<std::filesystem::path> path_;
  mutable std::once_flag asked_;
  mutable std::set<std::string, std::less<>> dialects_;
};

}  // namespace pdlvm::ir
