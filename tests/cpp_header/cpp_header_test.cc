#include <doctest/doctest.h>
#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Transforms/DialectConversion.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <string>
#include <utility>

// As with mlir-pdll's output, the bodies see what comes before them.
using namespace mlir;

#if __has_include("tests/cpp_header/bodies.pdll.h")
#include "tests/cpp_header/bodies.pdll.h"
#include "tests/cpp_header/shifts.pdll.h"
#include "tests/cpp_header/widen.pdll.h"
#else
// The linter runs without a build.
#include "pdlvm/engine/mlir/patterns.h"
namespace {
struct Populate {
  pdlvm::Result<pdlvm::MlirPatterns> operator()(RewritePatternSet&, pdlvm::MlirHooks = {},
                                                const pdlvm::MlirPatternOptions& = {}) const;
} populateGeneratedPDLLPatterns, populateShiftPatterns, populateWidening;
}  // namespace
#endif

namespace {

LogicalResult useShifts(Operation* root) {
  RewritePatternSet set(root->getContext());
  pdlvm::Result<pdlvm::MlirPatterns> added = populateShiftPatterns(set);
  if (!added.ok()) return root->emitError(added.error().message);
  return success(succeeded(applyPatternsGreedily(root, std::move(set))) && !added->hasFailed());
}

struct Host {
  Host() {
    context.allowUnregisteredDialects();
    context.loadDialect<arith::ArithDialect>();
  }

  void parse(const std::string& text) {
    module = parseSourceString<ModuleOp>(R"(%x = "t.x"() : () -> i32 )" + text, &context);
    REQUIRE(module);
  }

  doctest::String print() {
    std::string text;
    llvm::raw_string_ostream stream(text);
    module->print(stream);
    return text.c_str();
  }

  doctest::String rewrite(const std::string& text, pdlvm::MlirHooks hooks = {}) {
    parse(text);
    RewritePatternSet set(&context);
    const auto added = populateGeneratedPDLLPatterns(set, std::move(hooks));
    REQUIRE_MESSAGE(added.ok(), added.error().message);
    REQUIRE(succeeded(applyPatternsGreedily(*module, std::move(set))));
    REQUIRE_FALSE(added->hasFailed());
    return print();
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OwningOpRef<ModuleOp> module;
};

TEST_CASE_FIXTURE(Host, "inline constraints and rewrites run") {
  parse(R"(%8 = arith.constant 8 : i32
           %6 = arith.constant 6 : i32
           %a = arith.muli %x, %8 : i32
           %b = arith.muli %x, %6 : i32
           "t.use"(%a, %b) : (i32, i32) -> ())");
  REQUIRE(succeeded(useShifts(*module)));
  CHECK(print() == doctest::Contains("arith.shli %0, %c3_i32"));
  CHECK(print() == doctest::Contains("arith.muli %0, %c6_i32"));
}

TEST_CASE_FIXTURE(Host, "parameters have upstream's types, and TableGen's C++ guards them") {
  const auto typed = [&](const std::string& attributes, const std::string& type) {
    return rewrite(R"(%a = arith.addi %x, %x : i32  %t = "t.typed"(%a) {)" + attributes +
                   "} : (i32) -> " + type);
  };
  const doctest::Contains changed("t.was_typed");
  CHECK(typed(R"(i = 7, s = "")", "i8") == changed);
  CHECK(typed(R"(i = 8, s = "")", "i8") != changed);
  CHECK(typed(R"(i = 7 : i32, s = "")", "i8") != changed);
  CHECK(typed(R"(i = 7, s = 1)", "i8") != changed);
  CHECK(typed(R"(i = 7, s = "")", "f32") != changed);
}

TEST_CASE_FIXTURE(Host, "results and tuples come back") {
  const doctest::String text = rewrite(R"("t.split"(%x) {value = 18} : (i32) -> ())");
  CHECK(text == doctest::Contains("%1 = arith.addi %0, %0"));
  CHECK(text ==
        doctest::Contains(R"("t.parts"(%0, %1) {high = 1 : i8, low = 2 : i8, name = "t.split"})"));
  CHECK(rewrite(R"("t.split"(%x) {value = -1} : (i32) -> ())") != doctest::Contains("t.parts"));
}

TEST_CASE_FIXTURE(Host, "text stays text") {
  CHECK(rewrite(R"("t.named"() {yes} : () -> ())") == doctest::Contains(R"(text = "a\22)text\22 ?)"
                                                                        R"(?/ */ \0A\00 {0}")"));
}

TEST_CASE_FIXTURE(Host, "a hook takes the place of a body") {
  pdlvm::MlirHooks hooks;
  hooks.registerConstraintFunction("Twice", [](PatternRewriter&, Operation*) { return failure(); });
  CHECK(rewrite(R"("t.named"() {yes} : () -> ())", hooks) == doctest::Contains("t.named"));
}

TEST_CASE_FIXTURE(Host, "the function takes further hooks and a type converter") {
  RewritePatternSet set(&context);
  const auto unlinked = populateWidening(set);
  REQUIRE_FALSE(unlinked.ok());
  CHECK(unlinked.error().notes.at(0).message.starts_with(R"(constraint "IsWanted")"));

  TypeConverter converter;
  converter.addConversion([](IntegerType type) { return IntegerType::get(type.getContext(), 64); });
  pdlvm::MlirHooks hooks;
  hooks.registerConstraintFunction(
      "IsWanted", [](PatternRewriter&, Operation* op) { return success(op->use_empty()); });
  REQUIRE(populateWidening(set, hooks, {.typeConverter = &converter}).ok());

  parse(R"(%n = "t.narrow"() : () -> i8  "t.marker"() : () -> ())");
  ConversionTarget target(context);
  target.setOpAction(OperationName("t.wide", &context),
                     ConversionTarget::LegalizationAction::Legal);
  REQUIRE(succeeded(applyPartialConversion(*module, target, std::move(set))));
  CHECK(print() == doctest::Contains(R"("t.wide"() : () -> i64)"));
  CHECK(print() != doctest::Contains("t.marker"));
}

}  // namespace
