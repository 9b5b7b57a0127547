// Folds `2 + 3` with a pattern and one hook, and prints the result.

#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/source_files.h"

namespace {

using namespace pdlvm;

constexpr std::string_view kPatterns = R"(
Rewrite add(a: Attr, b: Attr) -> Attr;
Constraint Constant(value: Attr) -> Value => op<arith.constant> {value = value} -> (type<"i32">);

Pattern FoldAdd => replace op<arith.addi>(Constant(a: Attr), Constant(b: Attr))
  with op<arith.constant> {value = add(a, b)};
)";

constexpr std::string_view kInput = R"(
func.func @five() -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %sum = arith.addi %two, %three : i32
  return %sum : i32
})";

Result<std::string> rewrite(SourceFiles& sources) {
  ir::Context context;
  ir::registerStandardDialects(context);

  // A tool that ships a .pdlbc file calls bytecode::deserialize here, and needs no compiler.
  Compiler compiler(context, sources);
  PDLVM_TRY(compiler.add(sources.add("patterns.pdll", std::string(kPatterns))));
  Result<bytecode::Program> program = compiler.takeProgram();
  PDLVM_TRY(program);

  Hooks hooks;
  hooks.addRewrite("add", [](Rewriter& rewriter, ir::IntegerAttr a, ir::IntegerAttr b) {
    return ir::IntegerAttr::get(rewriter.getContext(), a.getType(), a.getInt() + b.getInt());
  });
  PatternSet patterns(context);
  PDLVM_TRY(patterns.add(*program, hooks));

  Result<ir::Operation*> module = ir::parseModule(context, kInput, "input.mlir");
  PDLVM_TRY(module);
  if (auto invalid = ir::verify(**module)) return invalid->diagnostic;
  PDLVM_TRY(applyPatternsGreedily(**module, patterns));
  if (auto broken = ir::verify(**module)) return blamePatterns(*broken, patterns);
  return ir::toString(**module);
}

}  // namespace

int main() {
  SourceFiles sources;
  const Result<std::string> output = rewrite(sources);
  if (!output.ok()) {
    fmt::print(stderr, "{}", sources.render(output.error()));
    return 1;
  }
  fmt::print("{}", *output);
  return 0;
}
