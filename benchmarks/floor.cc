// The least that any matcher must do: a walk that reads each operation's name and what defines its
// operands. It starts from the state in which `pdlvm apply --match-only` does.

#include <fmt/core.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm {
namespace {

uint64_t sumNames(const ir::Operation& module) {
  uint64_t sum = 0;
  ir::walkPreOrder(module, [&](const ir::Operation& op) {
    sum += op.getName().id();
    for (const ir::Value operand : op.getOperands()) {
      if (const ir::Operation* definer = operand.getDefiningOp()) sum += definer->getName().id();
    }
  });
  return sum;
}

Status timeWalk(SourceFiles& sources, const char* path) {
  ir::Context context;
  ir::registerStandardDialects(context);
  Result<Source> source = sources.load(path);
  PDLVM_TRY(source);
  Result<ir::Operation*> module = ir::parseModule(context, source->text, source->name);
  PDLVM_TRY(module);
  if (auto error = ir::verify(**module)) return std::move(error->diagnostic);

  const auto start = std::chrono::steady_clock::now();
  const uint64_t sum = sumNames(**module);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  fmt::print("{}\n", sum);
  fmt::print(stderr, "{{\"match\": {:.9f}}}\n", seconds.count());
  return {};
}

}  // namespace
}  // namespace pdlvm

int main(int argc, char** argv) {
  pdlvm::SourceFiles sources;
  const pdlvm::Status status =
      argc == 2 ? pdlvm::timeWalk(sources, argv[1]) : pdlvm::Diagnostic("usage: floor INPUT");
  if (status.ok()) return EXIT_SUCCESS;
  std::fputs(sources.render(status.error()).c_str(), stderr);
  return EXIT_FAILURE;
}
