#include <fmt/core.h>

#include <utility>

#include "pdlvm/ir/fold.h"
#include "pdlvm/support/wide_int.h"
#include "tests/ir/test_context.h"

namespace pdlvm::ir {
namespace {

TEST_CASE_FIXTURE(TestContext, "the builder gets types") {
  const Builder& b = builder;
  const std::pair<Type, std::string_view> rows[] = {
      {b.getTupleType({b.getI1Type(), b.getI2Type(), b.getI4Type(), b.getI8Type(), b.getI16Type(),
                       b.getI32Type(), b.getI64Type(), b.getIndexType()}),
       "tuple<i1, i2, i4, i8, i16, i32, i64, index>"},
      {b.getTupleType({b.getF8E8M0Type(), b.getBF16Type(), b.getF16Type(), b.getTF32Type(),
                       b.getF32Type(), b.getF64Type(), b.getF80Type(), b.getF128Type()}),
       "tuple<f8E8M0FNU, bf16, f16, tf32, f32, f64, f80, f128>"},
      {b.getFunctionType({b.getIntegerType(7, true), b.getIntegerType(7, false)},
                         {b.getIntegerType(7)}),
       "(si7, ui7) -> i7"},
      {b.getFunctionType({}, std::vector<Type>{b.getNoneType()}), "() -> none"},
      {b.getType<ComplexType>(b.getF32Type()), "complex<f32>"},
  };
  for (const auto& [made, text] : rows) CHECK(made == type(text));
}

TEST_CASE_FIXTURE(TestContext, "the builder gets attributes, locations and affine maps") {
  const Builder& b = builder;
  const Location here = b.getFileLineColLoc("a.mlir", 1, 2);
  const Location there = b.getFileLineColLoc("b.mlir", 3, 4);
  const auto map = attribute("affine_map<(d0, d1)[s0] -> (d0 - 2, d1 + s0)>").cast<AffineMapAttr>();
  const std::pair<Attribute, std::string_view> rows[] = {
      {Builder::getUnknownLoc().resolve(context), "loc(unknown)"},
      {b.getFusedLoc({here, {}, there, here}).resolve(context),
       R"(loc(fused["a.mlir":1:2, "b.mlir":3:4]))"},
      {b.getFusedLoc({here}, b.getStringAttr("m")).resolve(context),
       R"(loc(fused<"m">["a.mlir":1:2]))"},
      {b.getArrayAttr({b.getUnitAttr(), b.getBoolAttr(true), b.getTypeAttr(b.getI8Type())}),
       "[unit, true, i8]"},
      {b.getArrayAttr({b.getI8IntegerAttr(-1), b.getI16IntegerAttr(2), b.getSI32IntegerAttr(-3),
                       b.getUI32IntegerAttr(~0U), b.getF16FloatAttr(0.5)}),
       "[-1 : i8, 2 : i16, -3 : si32, 4294967295 : ui32, 0.5 : f16]"},
      {b.getIntegerAttr(type("i80"), WideInt(std::vector<uint64_t>{0, 1})),
       "0x10000000000000000 : i80"},
      {b.getDictionaryAttr({b.getNamedAttr("z", b.getSymbolRefAttr("f")),
                            b.getNamedAttr("a", b.getSymbolRefAttr("m", {"n", "f"}))}),
       "{a = @m::@n::@f, z = @f}"},
      {b.getZeroAttr(type("index")), "0 : index"},
      {b.getZeroAttr(type("vector<2xf32>")), "dense<0.0> : vector<2xf32>"},
      {b.getOneAttr(type("tensor<2xi1>")), "dense<true> : tensor<2xi1>"},
      {b.getBoolArrayAttr({true, false}), "[true, false]"},
      {b.getI32ArrayAttr({1, -2}), "[1 : i32, -2 : i32]"},
      {b.getI64ArrayAttr({1}), "[1]"},
      {b.getIndexArrayAttr({1}), "[1 : index]"},
      {b.getF32ArrayAttr({1.5}), "[1.5 : f32]"},
      {b.getF64ArrayAttr({1.5}), "[1.5]"},
      {b.getStrArrayAttr({"a", "b"}), R"(["a", "b"])"},
      {b.getTypeArrayAttr({b.getF32Type()}), "[f32]"},
      {b.getDenseBoolArrayAttr({true, false}), "array<i1: true, false>"},
      {b.getDenseI8ArrayAttr({-1, 2}), "array<i8: -1, 2>"},
      {b.getDenseI16ArrayAttr({-1, 2}), "array<i16: -1, 2>"},
      {b.getDenseI32ArrayAttr({}), "array<i32>"},
      {b.getDenseI64ArrayAttr({0, 2}), "array<i64: 0, 2>"},
      {b.getDenseF32ArrayAttr({0.5}), "array<f32: 0.5>"},
      {b.getDenseF64ArrayAttr({0.5}), "array<f64: 0.5>"},
      {b.getBoolVectorAttr({true, false}), "dense<[true, false]> : vector<2xi1>"},
      {b.getI32VectorAttr({7, 7}), "dense<7> : vector<2xi32>"},
      {b.getI64VectorAttr({1, -2}), "dense<[1, -2]> : vector<2xi64>"},
      {b.getIndexVectorAttr({1, 2}), "dense<[1, 2]> : vector<2xindex>"},
      {b.getF32VectorAttr({1, 2}), "dense<[1.0, 2.0]> : vector<2xf32>"},
      {b.getF64VectorAttr({1, 2}), "dense<[1.0, 2.0]> : vector<2xf64>"},
      {b.getI32TensorAttr({}), "dense<> : tensor<0xi32>"},
      {b.getI64TensorAttr({1, 2}), "dense<[1, 2]> : tensor<2xi64>"},
      {b.getIndexTensorAttr({1, 2}), "dense<[1, 2]> : tensor<2xindex>"},
      {b.getAffineMapArrayAttr({b.getEmptyAffineMap()}), "[affine_map<() -> ()>]"},
      {b.getConstantAffineMap(-4), "affine_map<() -> (-4)>"},
      {b.getDimIdentityMap(), "affine_map<(d0) -> (d0)>"},
      {b.getMultiDimIdentityMap(2), "affine_map<(d0, d1) -> (d0, d1)>"},
      {b.getSymbolIdentityMap(), "affine_map<()[s0] -> (s0)>"},
      {b.getSingleDimShiftAffineMap(3), "affine_map<(d0) -> (d0 + 3)>"},
      {b.getShiftedAffineMap(map, 2), "affine_map<(d0, d1)[s0] -> (d0, d1 + s0 + 2)>"},
  };
  for (const auto& [made, text] : rows) CHECK(made == attribute(text));

  for (const char* text : {"none", "tensor<?xi32>", "memref<2xi32>", "tensor<2xcomplex<f32>>"}) {
    CHECK(!b.getZeroAttr(type(text)));
  }
  CHECK(!b.getI32VectorAttr({}));
}

struct InsertionLog : OpBuilder::Listener {
  void notifyOperationInserted(Operation* op, InsertPoint /*previous*/) override {
    heard += fmt::format("{} ", op->getName().str());
  }

  std::string heard;
};

struct FoldTest : TestContext {
  FoldTest() {
    builder.setInsertionPointToEnd(&body);
    x = make("t.x")->getResult(0);
    zero = constant(0);
    two = constant(2);
    builder.setListener(&log);
  }

  Value constant(int32_t value) {
    Operation* op = make("arith.constant");
    op->setAttr(builder.getStringAttr("value"), builder.getI32IntegerAttr(value));
    return op->getResult(0);
  }

  std::vector<Value> createOrFold(std::string_view name, const std::vector<Value>& operands,
                                  size_t numResults = 1) {
    const std::vector<Type> types(numResults, builder.getI32Type());
    return builder.createOrFold(
        {.name = context.getOperationName(name), .operands = operands, .types = types});
  }

  Block& body = bodyOf(parse("module {}"));
  Value x;
  Value zero;
  Value two;
  InsertionLog log;
};

TEST_CASE_FIXTURE(FoldTest, "createOrFold leaves no trace of an operation that folds") {
  CHECK(createOrFold("arith.addi", {zero, x}) == std::vector{x});
  CHECK(body.getLastOp() == two.getDefiningOp());
  CHECK(x.useEmpty());
  CHECK(log.heard.empty());

  const std::vector<Value> product = createOrFold("arith.mului_extended", {two, two}, 2);
  CHECK(getConstantValue(product.at(0)) == attribute("4 : i32"));
  CHECK(getConstantValue(product.at(1)) == attribute("0 : i32"));
  CHECK(body.getLastOp() == product.at(1).getDefiningOp());
  CHECK(log.heard == "arith.constant arith.constant ");
}

TEST_CASE_FIXTURE(FoldTest, "createOrFold keeps what folds in place, or not at all") {
  const Operation* product = createOrFold("arith.muli", {two, x}).at(0).getDefiningOp();
  CHECK(product->getOperands().toVector() == std::vector{x, two});
  createOrFold("arith.divsi", {two, zero});
  createOrFold("arith.addi", {two});
  createOrFold("t.unknown", {two, x});
  CHECK(log.heard == "arith.muli arith.divsi arith.addi t.unknown ");
}

TEST_CASE_FIXTURE(FoldTest, "tryFold neither replaces nor erases") {
  std::vector<Value> results;
  Operation* sum = make("arith.addi", {x, zero});
  CHECK(builder.tryFold(sum, results));
  CHECK(results == std::vector{x});
  CHECK(body.getLastOp() == sum);

  Operation* product = make("arith.muli", {two, x});
  CHECK(builder.tryFold(product, results));
  CHECK(results.empty());
  CHECK(!builder.tryFold(product, results));
  CHECK(!builder.tryFold(two.getDefiningOp(), results));
}

TEST_CASE_FIXTURE(FoldTest, "a fold fails as a whole if one of its constants cannot be made") {
  OpDefinition pair{.name = "my.pair", .results = {{"both", Arity::kVariadic}}};
  pair.operands = {{"in"}};
  pair.fold = [](Operation& op, std::span<const Attribute> in, std::vector<FoldResult>& results) {
    results = {Builder(op.getContext()).getI32IntegerAttr(1), in.front()};
    return static_cast<bool>(in.front());
  };
  pair.materializeConstant = [](OpBuilder& builder, Attribute value, Type type, Location) {
    if (value == builder.getZeroAttr(type)) return static_cast<Operation*>(nullptr);
    return builder.create(
        {.name = builder.getContext().getOperationName("my.constant"), .types = {&type, 1}});
  };
  REQUIRE(context.define(std::move(pair)));

  createOrFold("my.pair", {x}, 2);
  createOrFold("my.pair", {zero}, 2);
  CHECK(log.heard == "my.pair my.pair ");
  createOrFold("my.pair", {two}, 2);
  CHECK(log.heard == "my.pair my.pair my.constant my.constant ");
}

}  // namespace
}  // namespace pdlvm::ir
