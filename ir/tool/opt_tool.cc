#include "pdlvm/ir/tool/opt_tool.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/llvm_tools.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir {

const std::optional<std::filesystem::path>& OptTool::find() const {
  std::call_once(searched_, [&] {
    if (!isForbidden()) path_ = choice_ ? findProgram(*choice_) : findNewestLlvmTool("mlir-opt");
  });
  return path_;
}

std::string OptTool::getName() const {
  return oneLine(choice_.value_or(find().value_or("").filename()));
}

bool OptTool::hasDialect(std::string_view dialect) const {
  std::call_once(asked_, [&] {
    const Result<ProcessOutput> listed = run({"--show-dialects"}, {});
    if (!listed.ok()) return;
    // A heading ends in a colon, and then come the names, between commas or on lines of their own.
    const std::string& text = listed->standardOutput;
    for (auto at = std::ranges::find(text, ':'); at != text.end();) {
      const auto start = std::find_if(at, text.end(), isIdentifierPart);
      at = std::find_if_not(start, text.end(), isIdentifierPart);
      dialects_.emplace(start, at);
    }
  });
  return dialects_.contains(dialect);
}

Result<ProcessOutput> OptTool::run(std::vector<std::string> flags, std::string_view input) const {
  const std::optional<std::filesystem::path>& path = find();
  if (!path) {
    return Diagnostic(
        fmt::format("cannot run '{}' as the opt tool: there is no such program", getName()));
  }
  flags.insert(flags.begin(),
               {"--allow-unregistered-dialect", "--mlir-print-op-on-diagnostic=false"});
  // Some fifty times what it takes.
  constexpr size_t kBytesPerSecond = 100'000;
  return runProcess(*path, flags, input,
                    std::chrono::seconds(60 + (input.size() / kBytesPerSecond)));
}

Status OptTool::checkPrintedModule(std::string_view output) const {
  while (!output.empty()) {
    const std::string_view line = takeUntil(output, '\n');
    if (line.starts_with("module ") || line.starts_with("\"builtin.module\"(")) return {};
  }
  return Diagnostic(fmt::format("'{}' printed no module", getName()));
}

}  // namespace pdlvm::ir
