// Programs under MLIR's conversion driver.

#include <regex>
#include <string>

#include "tests/mlir_host/mlir_fixture.h"

namespace pdlvm::test {
namespace {

using doctest::Contains;
using mlir::failure;
using mlir::Operation;
using mlir::PatternRewriter;
using mlir::success;
using mlir::Type;

constexpr std::string_view kConversionHooks =
    "#include \"mlir/Transforms/DialectConversion.pdll\"\n";

/// `i32` becomes `i64`, and a complex number its two parts.
class ConversionFixture : public MlirFixture {
 public:
  ConversionFixture() {
    converter.addConversion([](Type type) { return type; });
    converter.addConversion([](mlir::IntegerType type) -> Type {
      return mlir::IntegerType::get(type.getContext(), 64);
    });
    converter.addConversion([](mlir::ComplexType type, llvm::SmallVectorImpl<Type>& parts) {
      parts.append(2, type.getElementType());
      return success();
    });
  }

  void loadConversion(const std::string& text) {
    load(std::string(kConversionHooks) + text, {.typeConverter = &converter});
  }

  mlir::TypeConverter converter;
};

TEST_CASE_FIXTURE(ConversionFixture, "MLIR's conversion rolls a pattern back and tries the next") {
  int attempts = 0;
  hooks.registerRewriteFunction("count", [&](PatternRewriter&, Operation*) { ++attempts; });
  target.addDynamicallyLegalOp(mlir::OperationName("b.picky", &context),
                               [](Operation*) { return false; });
  loadConversion(R"(
      Rewrite count(op: Op);
      Pattern => replace op<a.def> -> (t: Type) with op<b.def> -> (convertType(t));
      Pattern { let root = op<a.x>(x: Value) -> (t: Type);
                rewrite root with {
                  count(root);
                  replace root with op<b.picky>(convertValue(x)) -> (convertType(t));
                }; }
      Pattern => replace op<a.x>(x: Value) -> (t: Type)
                 with op<b.x>(convertValue(x)) -> (convertType(t));)");
  parse(R"(%0 = "a.def"() : () -> i32  %1 = "a.x"(%0) : (i32) -> i32)");
  CHECK_EQ(convert(), "b.def b.x");
  CHECK_EQ(attempts, 1);
  CHECK(text() == Contains(R"("b.x"(%0) : (i64) -> i64)"));
}

TEST_CASE_FIXTURE(ConversionFixture, "a conversion takes the shortest way and cuts cycles") {
  parse(kLeaf);
  SUBCASE("shortest") {
    loadConversion(renaming("a.x", "a.y", 9) + renaming("a.y", "b.long", 1) +
                   renaming("a.x", "b.short", 1));
    CHECK_EQ(convert(), "b.short");
  }
  SUBCASE("a pattern skips its own results, and its peers do not") {
    loadConversion(
        "Pattern => replace op<a.x> {again} with op<b.done>;"
        "Pattern => replace op<a.x> with op<a.x> {again};");
    CHECK_EQ(convert(), "b.done");
  }
  SUBCASE("no way out") {
    loadConversion("Pattern => replace op<a.x> {never} with op<b.done>;" +
                   renaming("a.x", "a.x", 1));
    CHECK_EQ(convert(), "failed: a.x");
  }
}

TEST_CASE_FIXTURE(ConversionFixture, "a conversion splits values, with or without rollback") {
  hooks.registerRewriteFunction("refuse", [](PatternRewriter&, Operation*) { return failure(); });
  loadConversion(R"(
      Rewrite refuse(op: Op);
      Pattern { let root = op<a.def>; rewrite root with { refuse(op<b.scrap> -> ()); }; }
      Pattern => replace op<a.def> -> (ts: TypeRange) with op<b.def> -> (convertTypes(ts));
      Pattern => replace op<a.use>(xs: ValueRange) with op<b.use>(convertValues(xs));)");
  parse(R"(%0:2 = "a.def"() : () -> (complex<f32>, i8)
           "a.use"(%0#1, %0#0) : (i8, complex<f32>) -> ())");
  mlir::ConversionConfig config;
  SUBCASE("with") {}
  SUBCASE("without") { mlir_versions::setRollback(config, false); }
  CHECK_EQ(convert(config), "b.def b.use");
  CHECK(text() == Contains(R"("b.use"(%0#2, %0#0, %0#1) : (i64, f32, f32))"));
}

TEST_CASE_FIXTURE(ConversionFixture, "misuse in a conversion is reported and rolled back") {
  loadConversion(R"(Pattern Bad { let root = op<a.x>(x: Value);
                    rewrite root with { replace root with x; replace root with x; }; })");
  parse(kChain);
  CHECK_EQ(convert(), "failed: b.def a.x b.use");
  CHECK(errors.c_str() == Contains("pattern 'Bad' replaces 'a.x' after"));
  CHECK(added->hasFailed());
}

TEST_CASE("a conversion finds the pattern that works, with or without rollback") {
  const struct {
    const char* title;
    std::string rules;
    const char* names = "b.def b.x b.use";
  } cases[] = {
      {"nothing could be legal", "Pattern with benefit(5) => replace op<a.x> with op<a.stuck>;"},
      {"a rule refuses it", "Pattern with benefit(5) => replace op<a.x> with op<b.picky>;"},
      {"the second step is stuck",
       "Pattern with benefit(5) => replace op<a.x>(x: Value) with op<a.y>(x);"
       "Pattern => replace op<a.y> with op<b.picky>;"},
      {"one of two is stuck",
       R"(Pattern with benefit(5) => replace op<a.x>(x: Value) with op<b.picky>(op<a.y>(x) -> (type<"i1">));
          Pattern => replace op<a.y>(x: Value) with op<b.y>(x);)"},
      {"the root is changed and stays illegal",
       R"(Rewrite rename(op: Op);
          Pattern with benefit(5) { let root = op<a.x> {name = attr<"\"n\"">}; rewrite root with { rename(root); }; })"},
      {"both steps work",
       R"(Pattern with benefit(5) => replace op<a.x>(x: Value) with op<a.y>(op<a.y>(x) -> (type<"i1">));
          Pattern => replace op<a.y>(x: Value) with op<b.y>(x);)",
       "b.def b.y b.y b.use"},
  };
  for (const auto& each : cases) {
    for (const bool canRollBack : {true, false}) {
      CAPTURE(doctest::String(each.title));
      CAPTURE(canRollBack);
      mlir::ConversionConfig config;
      if (!mlir_versions::setRollback(config, canRollBack)) continue;
      MlirFixture f;
      f.target.addDynamicallyLegalOp({"b.picky", &f.context}, [](Operation*) { return false; });
      f.hooks.registerRewriteFunction("rename", [](PatternRewriter& rewriter, Operation* op) {
        rewriter.modifyOpInPlace(op, [&] { op->setAttr("name", rewriter.getStringAttr("m")); });
      });
      std::string rules = each.rules + R"(
          Pattern with benefit(1) => replace op<a.x>(x: Value) {name = attr<"\"n\"">} with op<a.last>(x);
          Pattern => replace op<a.last>(x: Value) with op<b.x>(x);)";
      for (int i = 0; i < 9; ++i)
        rules += fmt::format("Pattern => replace op<a.x> {{k{}}} with op<b.other>;", i);
      f.load(rules);
      f.parse(kChain);
      CHECK_EQ(f.convert(config), each.names);
      CHECK_EQ(f.errors, "");
    }
  }
}

TEST_CASE("with types that convert, a conversion gives the same IR with and without rollback") {
  constexpr const char* kFirstChoices[] = {
      "op<b.z>(convertValue(op<a.y>(x) -> (t))) -> (convertType(t))",
      "op<b.z>(convertValue(x), op<a.y>(x) -> (t)) -> (convertType(t))",
      "op<a.y>(op<a.cpp>(x) -> (t)) -> (t)",
      "op<b.picky>(op<a.y>(x) -> (t)) -> (t)",
      "op<b.picky>(convertValue(x), convertValue(op<a.y>(op<a.y>(x) -> (t)) -> (t))) -> (t)",
      "op<b.picky>(op<a.cpp>(convertValue(x)) -> (t)) -> (t)",
  };
  for (const std::string first : kFirstChoices) {
    CAPTURE(first);
    const auto run = [&](bool canRollBack) {
      ConversionFixture f;
      const auto cast = [](mlir::OpBuilder& builder, Type type, mlir::ValueRange inputs,
                           mlir::Location /*location*/) -> mlir::Value {
        return createOp(builder, "b.cast", inputs, type)->getResult(0);
      };
      f.converter.addSourceMaterialization(cast);
      f.converter.addTargetMaterialization(cast);
      f.target.addDynamicallyLegalOp({"b.picky", &f.context}, [](Operation*) { return false; });
      f.addRenaming("a.cpp", "b.cpp", 1);
      f.loadConversion("Pattern with benefit(5) => replace op<a.x>(x: Value) -> (t: Type) with " +
                       first + R"(;
          Pattern => replace op<a.x>(x: Value) -> (t: Type) with op<a.y>(x) -> (t);
          Pattern => replace op<a.y>(x: Value) -> (t: Type)
                     with op<b.y>(convertValue(x)) -> (convertType(t));)");
      f.parse(R"(%0 = "b.def"() : () -> i32
                 %1 = "a.x"(%0) : (i32) -> i32
                 %2 = "a.x"(%1) : (i32) -> i32
                 "b.use"(%2) : (i32) -> ())");
      mlir::ConversionConfig config;
      mlir_versions::setRollback(config, canRollBack);
      // Without rollback, MLIR makes a cast for each use.
      const std::string names = std::regex_replace(f.convert(config), std::regex(" b.cast"), "");
      CHECK_FALSE(names.starts_with("failed"));
      CHECK_EQ(f.errors, "");
      return names;
    };
    CHECK_EQ(run(true), run(false));
  }
}

TEST_CASE_FIXTURE(MlirFixture,
                  "what was matched in a change of C++'s is forgotten with its rollback") {
  const auto setMode = [&](Operation* op, PatternRewriter& rewriter, llvm::StringRef mode) {
    rewriter.modifyOpInPlace(op, [&] { op->setAttr("mode", rewriter.getStringAttr(mode)); });
    return success();
  };
  addCpp("a.x", 5, [&](Operation* op, PatternRewriter& rewriter) {
    return setMode(op, rewriter, "changed");
  });
  load(R"(Pattern with benefit(9) => replace op<a.x> {never} with op<b.never>;
          Pattern with benefit(1) => replace op<a.x> {mode = attr<"\"first\"">} with op<b.done>;)");
  parse(R"("a.x"() {mode = "first"} : () -> ())");
  CHECK_EQ(convert(), "b.done");
}

}  // namespace
}  // namespace pdlvm::test
