#include <doctest/doctest.h>
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

/// Each of these prints as it is written.
constexpr std::string_view kCanonical[] = {
    "[i0, i1, si8, ui16, i16777215, index, none, complex<f32>, tuple<>, tuple<i1, tuple<f16>>]",
    "[f16, bf16, tf32, f32, f64, f80, f128, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ]",
    "[f8E4M3B11FNUZ, f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]",
    "[() -> (), (i1) -> i1, (i1, i2) -> (i1, i2), (() -> ()) -> (() -> i1)]",
    "[vector<f32>, vector<2x[4]x8xi1>, tensor<f32>, tensor<*xi8>, tensor<0x?xvector<2xf32>>]",
    R"([tensor<0xf32, "encoding">, tensor<4x!a.b, #c.d<e>>])",
    "[memref<*xf32, 1>, memref<?xmemref<f32>, 2 : i32>, memref<2xi8, #gpu.address_space<global>>]",
    "memref<?x4xf32, strided<[?, -1], offset: ?>, 3>",
    "memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>",
    "[memref<4xf32, #my.layout, 1>, memref<4xf32, #my.layout, 0>]",
    R"([!a.b, !a<"b">, !a<b c>, !a<b<c>d<e>>, !llvm.func<void(i32, ...)>, !a.f<(i1) -> i1>])",
    R"([#a.b<"x >  y"> : i32, #a<>])",
    "[unit, true, false, 1, -1 : i8, 255 : ui8, -1 : si1, 0 : i0, 7 : index]",
    "[-9223372036854775808, 18446744073709551615 : ui64, 18446744073709551616 : i128]",
    "-170141183460469231731687303715884105728 : si128",
    "[1.000000e+00, -0.000000e+00 : f16, 1.23456788 : f32, 0x7FF0000000000000 : f64]",
    "[0x7FC00001 : f32, 0x3FFF8000000000000001 : f80, 0x80 : f8E5M2FNUZ]",
    R"(["", "a\22b\\c\0A\00\C3\A9", "typed" : i32, @a, @"b c"::@d::@e])",
    R"({a, b = 1 : i64, "c d" = {e = []}})",
    "[array<i32>, array<i1: true, false>, array<i8: -1, 2>, array<f16: 1.500000e+00>]",
    "[dense<1> : tensor<2x3xi32>, dense<[[1, 2], [3, -4]]> : vector<2x2xi4>]",
    "[dense<> : tensor<2x0xf32>, dense<[true, false]> : tensor<2xi1>, dense<0> : tensor<i0>]",
    "[dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>, dense<[1, 255]> : memref<2xui8>]",
    R"([dense<["a", "b"]> : tensor<2x!a.s>, dense<"0x00"> : tensor<2x!a.s>])",
    R"([dense_resource<blob> : tensor<?xi8>, dense_resource<"a b"> : tensor<2xi8>])",
    "[sparse<> : tensor<4xi8>, sparse<[[0, 0], [1, 2]], [5, 6]> : tensor<2x3xi8>]",
    "[sparse<[[1, 1], [1, 1]], 5> : tensor<2x2xi8>, sparse<[[]], 5> : tensor<i8>]",
    "affine_map<(d0, d1)[s0] -> (d0 - d1 * 2, -d0, (d0 + s0) mod 3, d1 ceildiv s0 - 1, -4)>",
    "[affine_map<() -> ()>, affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 floordiv 2 == 0)>]",
    "[strided<[]>, strided<[4, 1], offset: 2>, distinct[0]<>, distinct[7]<1 : i32>]",
    R"([loc(unknown), loc("f":1:2), loc("f":1:2 to :5), loc("f":1:2 to 3:4), loc("n"("f":1:2))])",
    R"([loc(callsite("a" at "b")), loc(fused["a", "b"]), loc(fused<1 : i8>[unknown])])",
};

struct Pair {
  std::string_view first;
  std::string_view second;
};

constexpr Pair kEqual[] = {
    {"1.0 : f32", "0x3F800000 : f32"},
    {"1.", "1.0e0 : f64"},
    {"1.0e999", "0x7FF0000000000000 : f64"},
    {"1.0e-999", "0.0"},
    {"65520.0 : f16", "0x7C00 : f16"},
    {"65519.0 : f16", "0x7BFF : f16"},
    {"2049.0 : f16", "2048.0 : f16"},
    {"2051.0 : f16", "2052.0 : f16"},
    {"6.0e-8 : f16", "0x1 : f16"},
    {"500.0 : f8E4M3FN", "0x7F : f8E4M3FN"},
    {"-0.0 : f8E4M3FNUZ", "0x0 : f8E4M3FNUZ"},
    {"100.0 : f4E2M1FN", "6.0 : f4E2M1FN"},
    {"4.0 : f8E8M0FNU", "0x81 : f8E8M0FNU"},
    {"-2.0 : f80", "0xC0008000000000000000 : f80"},
    {"1.5 : f128", "0x3FFF8000000000000000000000000000 : f128"},
    {"true", "1 : i1"},
    {"255 : i8", "-1 : i8"},
    {"0x10", "016 : i64"},
    {"0xFFFFFFFFFFFFFFFFF : i68", "-1 : i68"},
    {R"("a" : none)", R"("\61")"},
    {"{b = unit, a = 1}", R"({"a" = 1, b})"},
    {"dense<[[7, 7]]> : tensor<1x2xi8>", "dense<7> : tensor<1x2xi8>"},
    {R"(dense<"0x01000200"> : tensor<2xi16>)", "dense<[1, 2]> : tensor<2xi16>"},
    {R"(dense<"0x05"> : tensor<3xi1>)", "dense<[true, false, 1]> : tensor<3xi1>"},
    {R"(dense<"0xFF"> : tensor<30xi1>)", "dense<true> : tensor<30xi1>"},
    {R"(dense<["a", "a"]> : tensor<2x!a.s>)", R"(dense<"a"> : tensor<2x!a.s>)"},
    {"dense<[[], []]> : tensor<2x0xi8>", "dense<> : tensor<2x0xi8>"},
    {"sparse<1, 5> : tensor<2x2xi8>", "sparse<[[1, 1]], [5]> : tensor<2x2xi8>"},
    {"memref<2xf32, affine_map<(i) -> (i)>, 0>", "memref<2 x f32>"},
    {"strided<[1], offset: 0>", "strided<[1]>"},
    {"affine_map<(i, j)[n] -> (2 + i + n, j + i, 3 * i + i)>",
     "affine_map<(a, b)[c] -> (a + c + 2, a + b, a * 4)>"},
    {"affine_map<(i) -> (i - (i floordiv 4) * 4, (i * 8 + 3) mod 4, -7 floordiv 2, i * 6 ceildiv "
     "3)>",
     "affine_map<(i) -> (i mod 4, 3, -4, i * 2)>"},
    {"affine_set<(i) : (i <= 4)>", "affine_set<(i) : (4 - i >= 0)>"},
    {"!a.b<x,y=  1>", "!a<b< x, y = 1 >>"},
    {R"(loc(fused["a", unknown, fused["b", "a"]]))", R"(loc(fused["a", "b"]))"},
    {R"(loc(fused["a"(unknown)]))", R"(loc("a"))"},
    {R"(loc("f":3))", R"(loc("f":3:0 to 3:0))"},
};

constexpr Pair kDifferent[] = {
    {"0.0", "-0.0"},
    {"1 : i8", "1 : si8"},
    {"vector<2xi8>", "vector<[2]xi8>"},
    {"(i1) -> ()", "() -> i1"},
    {"!a.b<x y>", "!a.b<xy>"},
    {R"(!a.b<"x y">)", R"(!a.b<"x  y">)"},
    {"distinct[0]<>", "distinct[1]<>"},
    {"array<i8: 1>", "dense<1> : tensor<1xi8>"},
};

/// The text, and the start of `column: message`.
constexpr Pair kErrors[] = {
    {"", "1: expected attribute value"},
    {"1 2", "3: found trailing characters"},
    {"256 : i8", "1: integer constant out of range"},
    {"128 : si8", "1: integer constant out of range"},
    {"-129 : i8", "2: integer constant out of range"},
    {"-1 : ui8", "2: negative integer literal not valid"},
    {"1 : f32", "1: unexpected decimal integer literal"},
    {"0x10000 : f16", "1: hexadecimal float constant out of range"},
    {"1.0 : i32", "1: floating point value not valid"},
    {"i16777216", "1: integer bitwidth is limited"},
    {R"("a\q")", "3: unknown escape"},
    {R"("a)", "3: expected '\"' in string literal"},
    {"{a, b, a}", "8: duplicate key 'a'"},
    {"vector<0xi8>", "8: vector types must have positive"},
    {"tensor<4f32>", "9: expected 'x' in dimension list"},
    {"tensor<4xnone>", "10: invalid tensor element type"},
    {"tensor<99999999999999999999xi8>", "8: invalid dimension"},
    {"memref<2xi8, strided<[1, 1]>>", "14: memref layout mismatch"},
    {"memref<2xi8, 1, 2>", "17: multiple memory spaces"},
    {"complex<index>", "9: invalid element type for complex"},
    {"dense<[1, 2]> : tensor<3xi8>", "1: inferred shape of elements literal ([2])"},
    {"dense<[[1], 2]> : tensor<2x1xi8>", "13: tensor literal is invalid"},
    {"dense<[[], [[]]]> : tensor<2x0xi8>", "13: tensor literal is invalid"},
    {"dense<1> : tensor<?xi8>", "10: elements literal type must have static shape"},
    {"dense<> : tensor<1xi8>", "1: parsed zero elements"},
    {"dense<[1, 1.5]> : tensor<2xi8>", "11: expected integer elements"},
    {R"(dense<"0x010203"> : tensor<2xi8>)", "1: elements hex data size is invalid"},
    {"sparse<[[2]], [1]> : tensor<2xi8>", "1: sparse index #0 is not contained"},
    {"sparse<[[0]], [1, 2]> : tensor<2xi8>", "1: expected shape ([2])"},
    {"array<i3: 1>", "7: element type bitwidth must be a multiple of 8"},
    {"affine_map<(i) -> (i * i)>", "22: non-affine expression"},
    {"affine_map<(i) -> (j)>", "20: use of undeclared identifier"},
    {"affine_map<(i, i) -> ()>", "16: redefinition of identifier 'i'"},
    {"[distinct[0]<1>, distinct[0]<2>]", "26: referenced attribute does not match"},
    {"!a.b<(>", "5: unbalanced '('"},
    {"#nowhere", "1: undefined symbol alias id 'nowhere'"},
};

Attribute read(Context& context, std::string_view text) {
  const Result<Attribute> attribute = parseAttribute(context, text);
  REQUIRE_MESSAGE(attribute.ok(), std::string(text), ": ", attribute.error().message);
  return *attribute;
}

void checkReadsBack(Context& context, Attribute attribute) {
  const std::string text = toString(attribute);
  CHECK_MESSAGE((read(context, text) == attribute), text);
}

TEST_CASE("canonical text prints as it is written") {
  Context context;
  for (const std::string_view text : kCanonical) {
    CHECK(toString(read(context, text)) == std::string(text));
  }
}

TEST_CASE("attributes are equal by value") {
  Context context;
  for (const auto& [first, second] : kEqual) {
    CHECK_MESSAGE((read(context, first) == read(context, second)), std::string(first));
    checkReadsBack(context, read(context, first));
  }
  for (const auto& [first, second] : kDifferent) {
    CHECK_MESSAGE((read(context, first) != read(context, second)), std::string(first));
  }
}

TEST_CASE("a bad attribute gets a located error") {
  Context context;
  for (const auto& [text, expected] : kErrors) {
    const Result<Attribute> result = parseAttribute(context, text);
    REQUIRE_MESSAGE(!result.ok(), std::string(text));
    const std::string error =
        fmt::format("{}: {}", result.error().position.column, result.error().message);
    CHECK(error.substr(0, expected.size()) == std::string(expected));
  }
}

TEST_CASE("no prefix of an attribute is read past its end") {
  Context context;
  for (const std::string_view text : kCanonical) {
    for (size_t size = 0; size < text.size(); ++size) {
      // On the heap, where a sanitizer sees the end.
      const std::vector<char> prefix(text.begin(), text.begin() + size);
      const Result<Attribute> result = parseAttribute(context, {prefix.data(), size});
      if (result.ok()) checkReadsBack(context, *result);
    }
  }
}

TEST_CASE("only MLIR's typed attributes have a type") {
  constexpr Pair kTypes[] = {{"true", "i1"},
                             {"1.0", "f64"},
                             {R"("s")", "none"},
                             {"#a.b", "none"},
                             {"dense<1> : tensor<i8>", "tensor<i8>"}};
  Context context;
  for (const auto& [text, type] : kTypes) {
    CHECK(toString(read(context, text).getType()) == std::string(type));
  }
  for (const char* text : {"unit", "i32", "[]", "{}", "@a", "array<i8>", "loc(unknown)"}) {
    CHECK((!read(context, text).getType()));
  }
}

TEST_CASE("every float prints as text that gives back its bits") {
  Context context;
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (int kind = 0; kind <= static_cast<int>(FloatKind::kF4E2M1FN); ++kind) {
    const FloatType type = FloatType::get(context, static_cast<FloatKind>(kind));
    const FloatFormat& format = type.getFormat();
    for (uint64_t i = 0; i < 256; ++i) {
      WideInt pattern(std::array{format.width <= 8 ? i : random(), random()});
      pattern.wrapUnsigned(type.getWidth());
      FloatBits bits{};
      pattern.store(std::as_writable_bytes(std::span(bits)));
      checkReadsBack(context, FloatAttr::getFromBits(context, type, bits));
      const double value = format.decode(bits);
      if (format.width <= 64 && !std::isnan(value)) CHECK((format.encode(value) == bits));
    }
  }
}

TEST_CASE("rounding to f32 agrees with the processor") {
  std::mt19937_64 random(2);  // NOLINT(bugprone-random-generator-seed)
  const FloatFormat& format = FloatFormat::of(FloatKind::kF32);
  for (int i = 0; i < 2000; ++i) {
    // 26 bits make ties common, and the exponents reach below the subnormals.
    const double value =
        std::ldexp(static_cast<double>(random() >> 38U), static_cast<int>(random() % 280) - 180);
    CHECK(format.decode(format.encode(value)) == static_cast<float>(value));
  }
}

TEST_CASE("integers of any width print as text that gives back their bits") {
  Context context;
  std::mt19937_64 random(3);  // NOLINT(bugprone-random-generator-seed)
  for (const uint32_t width : {1U, 7U, 63U, 64U, 65U, 128U, 129U, 1000U, 9000U}) {
    for (int i = 0; i < 30; ++i) {
      std::vector<uint64_t> words(1 + (random() % (width / 64 + 1)));
      for (uint64_t& word : words) word = random() % 4 == 0 ? 0 - (random() % 2) : random();
      const Type type = IntegerType::get(context, width, static_cast<Signedness>(i % 3));
      const std::array<Attribute, 2> values = {IntegerAttr::get(context, type, WideInt(words)),
                                               IntegerAttr::get(context, type, 1)};
      checkReadsBack(context, values[0]);

      const auto dense = DenseElementsAttr::get(
          context, RankedTensorType::get(context, std::array<int64_t, 1>{2}, type), values);
      checkReadsBack(context, dense);
      CHECK((dense.getValue(context, 0) == values[0]));
    }
  }
}

TEST_CASE("a long list of elements prints in hexadecimal") {
  Context context;
  std::string list = "1";
  for (int i = 0; i < 100; ++i) list += ", 2";
  const Attribute dense = read(context, fmt::format("dense<[{}]> : tensor<101xi16>", list));
  CHECK(toString(dense).starts_with(R"(dense<"0x01000200)"));
  checkReadsBack(context, dense);
}

TEST_CASE("of two dictionary entries with one name, the later wins") {
  Context context;
  const Type type = IntegerType::get(context, 32);
  for (const int count : {3, 40}) {
    std::vector<NamedAttribute> entries;
    for (int i = 2 * count; i-- > 0;) {
      entries.push_back({StringAttr::get(context, fmt::format("n{}", i % count)),
                         IntegerAttr::get(context, type, i)});
    }
    const DictionaryAttr dictionary = DictionaryAttr::get(context, entries);
    CHECK(std::ssize(dictionary.getValue()) == count);
    CHECK(dictionary.lookup("n2").cast<IntegerAttr>().getInt() == 2);
    CHECK((!dictionary.lookup("n")));
  }
}

TEST_CASE("locations resolve to what MLIR would hold") {
  Context context;
  const uint32_t file = context.getFileId(StringAttr::get(context, "f"));
  const Location near = Location::inFile(context, file, 1, 2);
  const Location far = Location::inFile(context, file, 4'000'000'000, 3'000'000);
  CHECK(toString(Location().resolve(context)) == "loc(unknown)");
  CHECK(toString(Location::fuse(context, std::array{Location(), near}).resolve(context)) ==
        R"(loc("f":1:2))");

  // Written out as a tree, this would be both too deep and too large.
  Location fused = far;
  for (int i = 0; i < 100'000; ++i) fused = Location::fuse(context, std::array{fused, near, fused});
  CHECK(toString(fused.resolve(context)) == R"(loc(fused["f":4000000000:3000000, "f":1:2]))");
  CHECK(fused.getPosition(context).column == 3'000'000);

  const Location call =
      read(context, R"(loc(callsite("n"("g":5:6) at "f":1:2)))").cast<LocationAttr>();
  CHECK((call.getPosition(context) == SourcePosition{"g", 5, 6}));
}

}  // namespace
}  // namespace pdlvm::ir
