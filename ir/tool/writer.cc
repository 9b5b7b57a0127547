#include "pdlvm/ir/tool/writer.h"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/llvm_tools.h"

namespace pdlvm::ir {
namespace {

/// The last operation that starts at or before `line` of `text`, which was printed from `module`.
Operation* findOperationAt(Operation& module, const std::string& text, uint32_t line) {
  Context scratch;
  const Result<Operation*> copy = parseModule(scratch, text, OptTool::kInputName);
  size_t numBefore = 0;
  if (copy.ok()) {
    walkPreOrder(**copy,
                 [&](const Operation& op) { numBefore += op.getPosition().line <= line ? 1 : 0; });
  }
  Operation* found = &module;
  size_t index = 0;
  walkPreOrder(module, [&](Operation& op) {
    if (++index == numBefore) found = &op;
  });
  return found;
}

}  // namespace

std::variant<std::string, VerifyError> printThroughTool(Operation& module, PrintOptions options,
                                                        const OptTool& tool) {
  std::vector<std::string> flags;
  if (std::exchange(options.generic, true)) flags.emplace_back("--mlir-print-op-generic");
  if (options.debugInfo) flags.emplace_back("--mlir-print-debuginfo");
  const std::string text = toString(module, options);
  Result<ProcessOutput> run = tool.run(flags, text);
  if (!run.ok()) return VerifyError{std::move(run.error())};
  if (run->exitStatus == 0) {
    std::string& printed = run->standardOutput;
    if (Status status = tool.checkPrintedModule(printed); !status.ok())
      return VerifyError{std::move(status.error())};
    if (printed.ends_with("\n\n")) printed.pop_back();
    return std::move(printed);
  }

  if (std::exchange(options.debugInfo, false)) {
    // Without locations, the tool's error is at a line of the text, which tells the operation.
    auto again = printThroughTool(module, options, tool);
    if (std::holds_alternative<VerifyError>(again)) return again;
  }
  Diagnostic error = readLlvmError(tool.getName(), *run);
  if (error.position.file != OptTool::kInputName) return VerifyError{std::move(error)};
  Operation* op = findOperationAt(module, text, error.position.line);
  return VerifyError{
      {op->getPosition(), fmt::format("{} (reported by '{}')", error.message, tool.getName())}, op};
}

}  // namespace pdlvm::ir
