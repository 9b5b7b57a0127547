#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/ir/predicate/predicate.h"
#include "pdlvm/ir/text/parser.h"
#include "tests/fixture/fixture.h"

namespace pdlvm {
namespace {

using Subject = ods::Constraint::Subject;

struct Loaded {
  Loaded() {
    Result<ods::Records> loaded = ods::load(context, "tests/ods/constraints.td", {});
    REQUIRE(test::errorOf(loaded) == "");
    constraints = loaded->constraints;
  }

  const ods::Constraint& find(const std::string& name) const {
    const auto found = std::ranges::find(constraints, name, &ods::Constraint::name);
    REQUIRE(found != constraints.end());
    return *found;
  }

  bool admits(const ods::Constraint& constraint, const std::string& text) {
    const Result<ir::Attribute> parsed = ir::parseAttribute(context, text);
    REQUIRE(test::errorOf(parsed) == "");
    if (constraint.subject == Subject::kAttribute) return satisfies(*parsed, constraint.predicate);
    return satisfies(parsed->cast<ir::TypeAttr>().getValue(), constraint.predicate);
  }

  ir::Context context;
  std::vector<ods::Constraint> constraints;
};

TEST_CASE_FIXTURE(Loaded, "standard constraints mean what their C++ means") {
  struct Case {
    const char* name;
    std::vector<const char*> admitted;
    std::vector<const char*> refused;
  };
  const Case cases[] = {
      {"I32", {"i32"}, {"si32", "i64", "tensor<i32>"}},
      {"AnyI8", {"i8", "ui8", "si8"}, {"i16"}},
      {"AnyInteger", {"i1", "ui7"}, {"index", "f32"}},
      {"AnyFloat", {"bf16", "f8E5M2"}, {"i32", "vector<2xf32>"}},
      {"F8E4M3FN", {"f8E4M3FN"}, {"f8E4M3"}},
      {"Index", {"index"}, {"i64"}},
      {"AnyType", {"none", "!x.y"}, {}},
      {"BoolLike", {"i1", "vector<2xi1>", "tensor<*xi1>"}, {"memref<i1>", "ui1"}},
      {"AnyVectorOfNonZeroRank", {"vector<[2]xi1>"}, {"vector<i1>"}},
      {"AnyFixedVectorOfAnyRank", {"vector<i1>"}, {"vector<2x[2]xi1>"}},
      {"AnyStridedMemRef",
       {"memref<2xi8>", "memref<2xi8, strided<[?]>>", "memref<2xi8, affine_map<(i) -> (i * 2)>>"},
       {"memref<2xi8, affine_map<(i) -> (i mod 2)>>", "memref<*xi8>"}},
      {"Tensors", {"tensor<*xi32>", "tensor<?xf16>"}, {"tensor<i8>", "vector<2xi32>", "i32"}},
      {"Matrices", {"tensor<?x2xf32>"}, {"tensor<2xf32>", "tensor<*xf32>"}},
      {"Static", {"memref<0x2xindex>"}, {"memref<?xindex>", "memref<*xindex>"}},
      {"Lanes", {"vector<2x2xi8>", "vector<8xi8>"}, {"vector<2xi8>", "vector<4xi1>"}},
      {"Trailing",
       {"vector<2x[4]xf32>"},
       {"vector<[2]x[4]xf32>", "vector<4xf32>", "vector<[2]xf32>"}},
      {"Either", {"i1", "memref<complex<f32>>"}, {"memref<i1>", "memref<complex<f64>>"}},
      {"Flat", {"tuple<>", "tuple<i32, i32>"}, {"tuple<tuple<i32>>", "i32"}},
      {"Nested", {"tuple<i32, tuple<i32>>"}, {"tuple<tuple<f32>>"}},
      {"NotIndex", {"i64"}, {"index"}},
      {"Box", {"!d.box<3>"}, {"!d.boxes<3>", "!e.box<3>"}},

      {"I64Attr", {"1"}, {"1 : i32", "1 : index", "1.0"}},
      {"BoolAttr", {"true"}, {"1 : ui1", "1"}},
      {"StrAttr", {R"("a")"}, {"@a"}},
      {"UnitAttr", {"unit"}, {"true"}},
      {"ArrayAttr", {"[]"}, {"array<i32>"}},
      {"F32ArrayAttr", {"[]", "[1.0 : f32]"}, {"[1.0 : f32, 1.0]"}},
      {"FlatSymbolRefAttr", {"@a"}, {"@a::@b"}},
      {"DenseI32ArrayAttr", {"array<i32: 1>"}, {"array<i64: 1>"}},
      {"AnyIntElementsAttr", {"dense<1> : tensor<index>"}, {"dense<1.0> : tensor<f32>"}},
      {"Yes", {"true"}, {"false"}},
      {"Range", {"-1 : i32", "4 : i32"}, {"-2 : i32", "2 : i32", "5 : i32", "3"}},
      {"Alignment", {"64 : i8"}, {"0 : i8", "6 : i8", "-128 : i8"}},
      {"OneBit", {"-128 : i8", "18446744073709551616 : i128"}, {"-1 : i128", "-2 : i8"}},
      {"Listed", {"1", "5"}, {"2"}},
      {"Pair", {"[0, 3]"}, {"[3, 2]", "[3]", "[3, 3, 3]"}},
      {"Rising", {"array<i64: 0, 2>"}, {"array<i64: 2, 2>", "array<i64: 2, 0>", "array<i64: -1>"}},
      {"Window", {"dense<1> : tensor<2xi64>"}, {"dense<1> : tensor<3xi64>"}},
      {"Weights", {"dense<1.0> : tensor<1x2xf32>"}, {"dense<1.0> : tensor<2xf32>"}},
      {"FloatTypeAttr", {"f16"}, {"i32", "1.0"}},
      {"TextOrUnit", {"unit", R"("")"}, {"1"}},
      {"Choice", {"7 : i32"}, {"1 : i32", "7"}},
      {"Flags", {"0 : i32", "5 : i32"}, {"2 : i32"}},
  };
  for (const Case& each : cases) {
    const std::string name = each.name;
    CAPTURE(name);
    const ods::Constraint& constraint = find(name);
    CHECK(constraint.hook ==
          (constraint.subject == Subject::kType ? "pdlvm.type_satisfies" : "pdlvm.attr_satisfies"));
    for (const std::string text : each.admitted) CHECK_MESSAGE(admits(constraint, text), text);
    for (const std::string text : each.refused) CHECK_FALSE_MESSAGE(admits(constraint, text), text);
  }
}

TEST_CASE_FIXTURE(Loaded, "any other constraint is an import under its name") {
  for (const std::string name :
       {"Native", "PartlyNative", "ForeignMethod", "Conditional", "NegatedOperand", "NoSuchType",
        "FloatElements", "InferTypeOpInterface"}) {
    CHECK(find(name).hook == name);
    CHECK_FALSE(find(name).predicate);
  }
  CHECK(find("Native").cppBody == "return ::mlir::success((isGood(self)));");
  CHECK(find("Tensors").cppType == "::mlir::TensorType");
  CHECK(find("InferTypeOpInterface").cppType == "::mlir::InferTypeOpInterface");
  CHECK(std::ranges::none_of(
      constraints, [](const ods::Constraint& each) { return each.name.starts_with("anonymous"); }));
}

TEST_CASE("nothing satisfies a malformed predicate") {
  ir::Context context;
  const ir::Type i32 = ir::IntegerType::get(context, 32);
  for (const std::string text :
       {"1", "[]", "[1]", R"(["what"])", R"(["not"])", R"(["not", ["what"]])", R"(["isa", "what"])",
        R"(["or", ["and"], ["<", "1"]])", R"(["not", ["at", ["and"], 1]])"}) {
    CHECK_FALSE_MESSAGE(satisfies(i32, *ir::parseAttribute(context, text)), text);
  }

  // With shared operands, a few nodes stand for more words than could ever be visited.
  const auto nest = [&](int depth, size_t width) {
    ir::Attribute predicate = *ir::parseAttribute(context, R"(["is", i32])");
    for (int i = 0; i < depth; ++i) {
      std::vector<ir::Attribute> elements(1 + width, predicate);
      elements.front() = ir::StringAttr::get(context, "and");
      predicate = ir::ArrayAttr::get(context, elements);
    }
    return predicate;
  };
  CHECK(satisfies(i32, nest(8, 2)));
  CHECK_FALSE(satisfies(i32, nest(60, 2)));
  CHECK_FALSE(satisfies(i32, nest(100'000, 1)));
}

TEST_CASE("a hook of the user's takes the place of a built-in one") {
  constexpr const char* kPattern = R"(
    pdl.pattern : benefit(1) {
      %type = pdl.type
      %test = pdl.attribute = ["is", i32]
      %op = pdl.operation "test.op" -> (%type : !pdl.type)
      pdl.apply_native_constraint "pdlvm.type_satisfies"(%type, %test : !pdl.type, !pdl.attribute)
      pdl.rewrite %op { pdl.erase %op }
    })";
  test::Fixture fixture;
  std::string expected;
  SUBCASE("built in") {}
  SUBCASE("replaced") {
    fixture.hooks.addConstraint("pdlvm.type_satisfies",
                                [](ir::Type, ir::Attribute) { return false; });
    expected = "test.op";
  }
  fixture.load(kPattern);
  fixture.parse(R"(%0 = "test.op"() : () -> i32)");
  CHECK(fixture.rewrite() == expected);
}

}  // namespace
}  // namespace pdlvm
