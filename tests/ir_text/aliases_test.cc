#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>
#include <string_view>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

/// A parsed file, whose first operation has the attribute `a`.
struct AliasedFile {
  AliasedFile(Context& context, std::string_view text) {
    const Result<Operation*> parsed = parseModule(context, text, "in", {.metadata = &metadata});
    REQUIRE_EQ(parsed.ok() ? "" : parsed.error().message, "");
    module = *parsed;
  }

  Attribute attribute() const {
    return module->getRegion(0).getFirstBlock()->getFirstOp()->getAttr("a");
  }
  std::string print(bool debugInfo = false) const {
    return toString(*module, {.debugInfo = debugInfo, .metadata = &metadata});
  }

  FileMetadata metadata;
  Operation* module = nullptr;
};

std::string holding(std::string_view attribute) {
  return fmt::format("\"t.a\"() {{a = {}}} : () -> ()\n", attribute);
}

size_t countOf(std::string_view text, std::string_view part) {
  size_t count = 0;
  for (size_t at = 0; (at = text.find(part, at)) != std::string_view::npos; ++at) ++count;
  return count;
}

/// `#n<levels>`, each of which holds the one before twice: directly, and through a location.
std::string doublingAliases(int levels) {
  std::string text = "#n0 = #t.leaf<1>\n";
  for (int i = 1; i <= levels; ++i) {
    text += fmt::format(
        "#l{0} = loc(fused<#n{1}>[\"f\":1:1])\n#n{0} = #t.pair<#n{1}, at = #l{0}>\n", i, i - 1);
  }
  return text;
}

TEST_CASE("aliases within the attributes of dialects stay shared, however long their chain") {
  constexpr int kLevels = 20'000;
  const std::string text = doublingAliases(kLevels) + holding(fmt::format("#n{}", kLevels));
  Context context;
  const AliasedFile file(context, text);
  for (const std::string& printed : {file.print(), toString(*file.module)}) {
    CHECK_LT(printed.size(), 2 * text.size());
    CHECK((AliasedFile(context, printed).attribute() == file.attribute()));
  }

  const std::string cutShort = toString(file.attribute());
  CHECK_LT(cutShort.size(), 8 * text.size());
  CHECK_FALSE(parseAttribute(context, cutShort).ok());
}

TEST_CASE("an attribute is the same with and without aliases, at any size") {
  for (size_t length = 230; length < 280; ++length) {
    CAPTURE(length);
    const std::string type = fmt::format("!t<inner \"{}\">", std::string(length, 'x'));
    const std::string typed = fmt::format("#t.typed<{},1> : i8", type);
    Context context;
    const Attribute written =
        *parseAttribute(context, fmt::format("#t.outer<[{0}, {1}], 4x{1}>", typed, type));
    const AliasedFile file(
        context, fmt::format("!i = {}\n#t = #t.typed<!i , 1> : i8\n#list = [#t, !i]\n", type) +
                     holding("#t.outer<#list,4x!i>"));
    CHECK((file.attribute() == written));
    CHECK((*parseAttribute(context, toString(written)) == written));
    CHECK((AliasedFile(context, file.print()).attribute() == written));
    CHECK((AliasedFile(context, toString(*file.module)).attribute() == written));
  }
}

TEST_CASE("a location within an attribute is the same with and without aliases") {
  Context context;
  const AliasedFile file(context,
                         "#a = loc(\"a\":1:1)\n#b = loc(\"b\")\n" +
                             holding("#t.at<#a, loc(#b), loc(fused<#a>[#a, callsite(#b at #a)])>"));
  CHECK_EQ(
      toString(file.attribute()),
      R"(#t.at<loc("a" : 1 : 1), loc("b"), loc(fused<loc("a" : 1 : 1)>["a" : 1 : 1, callsite("b" at "a" : 1 : 1)])>)");
  CHECK_EQ(countOf(file.print(), "#t.at<#a, loc(#b), loc(fused<#a>[#a, callsite(#b at #a)])>"), 1);
}

TEST_CASE("only the whole location of an operation refers to an alias that is defined later") {
  Context context;
  const AliasedFile file(context, R"("t.a"() : () -> () loc("x")
                                     "t.b"() : () -> () loc("outer"(fused["x", "y"])))");
  const std::string printed = file.print(/*debugInfo=*/true);
  CHECK(printed.ends_with("#loc = loc(\"x\")\n#loc1 = loc(\"outer\"(fused[#loc, \"y\"]))\n"));
  CHECK_EQ(AliasedFile(context, printed).print(/*debugInfo=*/true), printed);
}

TEST_CASE("maps, repeated locations and large repeated attributes get aliases") {
  const std::string large = fmt::format("\"{}\"", std::string(2000, 'x'));
  const std::string op = fmt::format(
      "\"t.a\"() {{a = {}, b = affine_map<(i) -> (i + 1)>, c = #map, d = \"small\"}} : () -> () "
      "loc(\"twice\")\n",
      large);
  Context context;
  const AliasedFile file(context, "#map = affine_map<(i) -> (i * 2)>\n#unused = #t.u\n" + op + op +
                                      R"("t.b"() : () -> () loc("once"))");
  const std::string line =
      "  \"t.a\"() {a = #attr, b = #map1, c = #map, d = \"small\"} : () -> () loc(#loc)\n";
  CHECK_EQ(file.print(/*debugInfo=*/true),
           "#attr = " + large +
               "\n#map1 = affine_map<(d0) -> (d0 + 1)>\n#map = affine_map<(d0) -> (d0 * 2)>\n" +
               "\"builtin.module\"() ({\n" + line + line +
               "  \"t.b\"() : () -> () loc(\"once\")\n" +
               "}) : () -> () loc(\"in\":0:0)\n#loc = loc(\"twice\")\n");
}

}  // namespace
}  // namespace pdlvm::ir
