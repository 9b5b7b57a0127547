// Folds `2 + 3` with a pattern and one hook, and prints the result.

#include <fmt/core.h>

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/compiler.h"
#include "engine/rewrite/blame.h"
#include "engine/rewrite/drivers.h"
#include "ir/dialects/standard.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "support/source_files.h"

namespace {

using namespace pdlvm;

constexpr std::string_view kPatterns = R"(
pdl.pattern @FoldAdd : benefit(1) {
  %i32 = type : i32
  %a = attribute
  %b = attribute
  %a_op = operation "arith.constant" {"value" = %a} -> (%i32 : !pdl.type)
  %b_op = operation "arith.constant" {"value" = %b} -> (%i32 : !pdl.type)
  %lhs = result 0 of %a_op
  %rhs = result 0 of %b_op
  %add = operation "arith.addi"(%lhs, %rhs : !pdl.value, !pdl.value) -> (%i32 : !pdl.type)
  rewrite %add {
    %sum = apply_native_rewrite "add"(%a, %b : !pdl.attribute, !pdl.attribute) : !pdl.attribute
    %constant = operation "arith.constant" {"value" = %sum}
    replace %add with %constant
  }
})";

constexpr std::string_view kInput = R"(
func.func @five() -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %sum = arith.addi %two, %three : i32
  return %sum : i32
})";

Result<std::string> rewrite() {
  ir::Context context;
  ir::registerStandardDialects(context);

  // A tool that ships a .pdlbc file calls bytecode::deserialize here, and needs no compiler.
  Compiler compiler(context);
  PDLVM_TRY(compiler.addFile("patterns.mlir", kPatterns));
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
  const Result<std::string> output = rewrite();
  if (!output.ok()) {
    fmt::print(stderr, "{}", SourceFiles().render(output.error()));
    return 1;
  }
  fmt::print("{}", *output);
  return 0;
}
