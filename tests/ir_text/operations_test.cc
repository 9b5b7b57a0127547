#include <doctest/doctest.h>
#include <fmt/core.h>

#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/limits.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/op_syntax.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

/// Uses every part of the generic form, and prints as it is written.
constexpr std::string_view kEverything = R"("builtin.module"() ({
  %0:2 = "t.pair"() <{p = 1 : i32}> {a = !t.odd<x,y>, b = dense_resource<r> : tensor<1xi8>} : () -> (i1, f32)
  "t.graph"(%1, %0#1) <"any"> ({
  ^bb0(%arg0: i8, %arg1: tensor<?xi8>):
    "t.br"(%arg0, %3)[^bb2, ^bb1] : (i8, () -> ()) -> ()
  ^bb1(%2: i8):  // 2 preds: ^bb0, ^bb2
    %3 = "t.\22odd\22"(%2, %0#0) : (i8, i1) -> (() -> ())
  ^bb2:  // pred: ^bb0
    "t.br"()[^bb1] : () -> ()
  ^bb3:  // no predecessors
  }, {
  }, {
  ^bb0:
  }) : (index, f32) -> ()
  %1 = "t.late"() : () -> index
}) : () -> ()

{-#
  dialect_resources: {
    builtin: {
      r: "0x0100000007",
      "a b": "0x01000000"
    }
  },
  external_resources: {
    tool: {
      flag: true
    }
  }
#-}
)";

/// The printed module, or else `line:column: message`.
std::string reprint(Context& context, std::string_view text, PrintOptions options = {}) {
  FileMetadata metadata;
  const Result<Operation*> module = parseModule(context, text, "in", {.metadata = &metadata});
  if (!module.ok()) {
    const Diagnostic& error = module.error();
    return fmt::format("{}:{}: {}", error.position.line, error.position.column, error.message);
  }
  options.metadata = &metadata;
  return toString(**module, options);
}

std::string reprint(std::string_view text, const PrintOptions& options = {}) {
  Context context;
  return reprint(context, text, options);
}

void checkHas(const std::string& text, std::string_view part) {
  CHECK_MESSAGE(text.find(part) != std::string::npos, text.substr(0, 1000), "\nlacks ",
                std::string(part));
}

TEST_CASE("a line that repeats an earlier one means what it would by itself") {
  constexpr std::string_view kStart = R"("t.f"() ({
^bb0(%arg0: i8, %arg1: i1):
%0 = "t.a"(%arg0, %arg1) {k = 1} : (i8, i1) -> i8
%10:2 = "t.b"() : () -> (i8, i1)
)";
  for (const std::string_view start :
       {R"(%1 = "t.a"(%0, %arg1))", R"(  %1234567 = "t.a"(%10, %10#1))",
        R"(%12345678 = "t.a"(%10, %arg1))", R"(%1 = "t.a"(%arg1, %0))", R"(%1 = "t.a"(%00, %arg1))",
        R"(%1 = "t.a"(%1, %arg1))", R"(%1 = "t.a"(%7, %arg1))", R"(%1 = "t.a"(%0))",
        R"(%1 = "t.c"(%0, %arg1))", R"(%0 = "t.a"(%0, %arg1))"}) {
    for (const std::string_view after : {"", "loc(unknown)", "?"}) {
      // The cache keeps no line that ends in a comment.
      const auto resultWith = [&](std::string_view lineEnd) {
        std::string text = fmt::format(
            "{}{} {{k = 1}} : (i8, i1) -> i8\n{} \"t.end\"() : () -> ()\n"
            "}}) : () -> ()\n",
            kStart, start, after);
        for (size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += lineEnd.size()) {
          text.replace(at, 1, lineEnd);
        }
        return reprint(text, {.debugInfo = true});
      };
      CHECK_EQ(resultWith("\n"), resultWith("//\n"));
      CHECK_EQ(resultWith("\r\n"), resultWith("//\n"));
    }
  }
}

std::string repeat(std::string_view text, size_t count) {
  std::string all;
  for (size_t i = 0; i < count; ++i) all += text;
  return all;
}

std::string withAttribute(std::string_view attribute) {
  return fmt::format(R"("t.a"() {{a = {}}} : () -> ())", attribute);
}

TEST_CASE("the generic form survives a round trip") {
  CHECK(reprint(kEverything) == std::string(kEverything));
  const std::string located = reprint(kEverything, {.debugInfo = true});
  checkHas(located, R"(%arg0: i8 loc("in":4:8))");
  checkHas(located, R"(() -> index loc("in":15:8))");
  CHECK(reprint(located, {.debugInfo = true}) == located);
}

TEST_CASE("a byte-order mark and CRLF change nothing") {
  std::string saved = "\xEF\xBB\xBF";
  for (const char c : kEverything) saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
  CHECK(reprint(saved, {.debugInfo = true}) == reprint(kEverything, {.debugInfo = true}));
}

TEST_CASE("anything but a single module is put into one") {
  CHECK(reprint("// nothing") == "\"builtin.module\"() ({\n^bb0:\n}) : () -> ()\n");
  checkHas(
      reprint(R"(%x, %007:2 = "t.a"() : () -> (i1, i2, i3) "t.b"(%007#1, %x#0) : (i3, i1) -> ())"),
      R"(  "t.b"(%0#2, %0#0))");
}

TEST_CASE("aliases of builtin types are expanded, also in the bodies of dialects' types") {
  const std::string text = reprint(R"(
    !t = tensor<2xi8>
    #m = affine_map<(i) -> (i)>
    #early = loc("early")
    "t.a"() ({
    ^entry(%a: !llvm.func<!t (!t)> loc(#late)):
    }) {a = #t.b<#m, "#m", #other, loc(#early)>} : () -> () loc(callsite(#early at #early))
    #late = loc("late"(#early))
  )",
                                   {.debugInfo = true});
  checkHas(text, R"(!llvm.func<tensor<2xi8> (tensor<2xi8>)> loc(#late))");
  checkHas(text, R"(#t.b<#m, "#m", #other, loc(#early)>)");
  checkHas(text, "loc(callsite(#early at #early))");
}

TEST_CASE("uses are in MLIR's order") {
  Context context;
  const Result<Operation*> module = parseModule(context, R"(
    "t.before1"(%v) : (i1) -> ()
    "t.before2"(%v) : (i1) -> ()
    %v = "t.def"() : () -> i1
    "t.outer"(%v) ({ "t.inner"(%v) : (i1) -> () }) : (i1) -> ()
  )",
                                                "in");
  REQUIRE(module.ok());
  const Value value = (*module)->getRegion(0).getFirstBlock()->getFirstOp()->getOperand(0);
  std::string users;
  for (const OpOperand& use : value.getUses()) users += use.getOwner()->getName().str();
  CHECK(users == "t.outert.innert.before1t.before2");
  CHECK(toString(*value.getUses().begin()->getOwner()).starts_with(R"("t.outer"(%0))"));
}

TEST_CASE("bad operations get located errors") {
  struct Case {
    std::string_view text;
    std::string_view error;
  };
  constexpr Case kCases[] = {
      {R"("t.a"(%x) : (i1) -> ())", "1:7: use of undeclared SSA value name"},
      {"%x = \"t.a\"() : () -> i1\n%x = \"t.a\"() : () -> i1",
       "2:1: redefinition of SSA value '%x'"},
      {"%x = \"t.a\"() : () -> i1\n\"t.b\"(%x) : (i2) -> ()", "2:7: use of value '%x' expects"},
      {"\"t.b\"(%x) : (i2) -> ()\n%x = \"t.a\"() : () -> i1",
       "2:1: definition of SSA value '%x#0'"},
      {"%x = \"t.a\"() : () -> i1\n\"t.b\"(%x#1) : (i1) -> ()", "2:7: reference to invalid result"},
      {"\"t.a\"() ({%x = \"t.a\"() : () -> i1}) : () -> ()\n\"t.b\"(%x) : (i1) -> ()",
       "2:7: use of undeclared"},
      {R"(%x:2 = "t.a"() : () -> i1)", "1:1: operation defines 1 results but was provided 2"},
      {R"(%x = "t.a"() : () -> ())", "1:1: cannot name an operation with no results"},
      {R"("t.a"() : (i1) -> ())", "1:11: expected 0 operand types but had 1"},
      {R"("t.a"() : i1)", "1:11: expected function type"},
      {"\"t.a\"() // why\n\n\"t.b\"", "1:8: expected ':' followed by operation type"},
      {R"(""() : () -> ())", "1:1: empty operation name is invalid"},
      {R"("t.a"()[^b] : () -> ())", "1:9: reference to an undefined block"},
      {R"("t.a"() ({^b: "t.a"() ({"t.a"()[^b] : () -> ()}) : () -> ()}) : () -> ())",
       "1:33: reference to an undefined block"},
      {R"("t.a"() ({^b: ^b:}) : () -> ())", "1:15: redefinition of block '^b'"},
      {R"("t.a"() ({)", "1:11: expected '}' to end a region"},
      {R"("t.a"() : () -> () loc(#l))", "1:24: operation location alias was never defined"},
      {"#a = 1\n#a = 2", "2:1: redefinition of attribute alias id 'a'"},
      {"{-# other: {} #-}", "1:5: unknown key 'other'"},
      {"\n  tosa.yield", "2:3: custom op 'tosa.yield' is unknown; write it in generic form"},
      {"ML\xEFR\x0D", "0:0: this is MLIR's binary format"},
      {"\xFF\xFE\"", "0:0: this file is encoded in UTF-16"},
  };
  for (const auto& [text, error] : kCases) {
    CHECK(reprint(text).substr(0, error.size()) == std::string(error));
  }

  Context context;
  CHECK(parseModule(context, "\n?", "in", {.firstLine = 10}).error().position.line == 11);
}

TEST_CASE("nesting is accepted up to its limit") {
  const auto regions = [](size_t depth) {
    return repeat(R"("t.a"() ({)", depth) + repeat("}) : () -> ()", depth);
  };
  checkHas(reprint(regions(kMaxRegionDepth)), "builtin.module");
  checkHas(reprint(regions(kMaxRegionDepth + 1)), "regions may nest at most");

  const auto arrays = [](size_t depth) { return repeat("[", depth) + repeat("]", depth); };
  checkHas(reprint(withAttribute(arrays(kMaxAttributeDepth))), arrays(kMaxAttributeDepth));
  checkHas(reprint(withAttribute(arrays(kMaxAttributeDepth + 1))), "may nest at most");
  for (const char* opening : {"tuple<", "(", "{a = ", "distinct[0]<", "tensor<i1, "}) {
    checkHas(reprint(withAttribute(repeat(opening, 100'000))), "may nest at most");
  }
  checkHas(reprint(withAttribute("dense<" + repeat("[", 100'000))), "may nest at most");
  checkHas(reprint(withAttribute("loc(" + repeat("fused[", 100'000))), "may nest at most");
  for (const char* part : {"(", "-", "i mod 3 + "}) {
    checkHas(reprint(withAttribute("affine_map<(i) -> (" + repeat(part, 100'000))), "operators");
  }
}

TEST_CASE("short text may not stand for something vast") {
  const auto aliases = [](size_t count, std::string_view definition) {
    std::string text = "#a0 = 1\n";
    for (size_t i = 0; i < count; ++i) {
      text += fmt::format("#a{} = {}\n", i + 1, fmt::format(fmt::runtime(definition), i));
    }
    return text;
  };
  checkHas(reprint(aliases(kMaxAttributeDepth - 1, "[#a{}]")), "builtin.module");
  checkHas(reprint(aliases(kMaxAttributeDepth, "[#a{}]")), "may nest at most");
  checkHas(reprint(aliases(60, "[#a{0}, #a{0}]")), "expand to more than");
  checkHas(reprint(aliases(20, "[#a{0}, #a{0}]") + repeat(withAttribute("#a20"), 100)),
           "expand to more than");
  const std::string located = aliases(20, "[#a{0}, #a{0}]") + "#l = loc(fused<#a20>[])" +
                              repeat(R"("t.a"() : () -> () loc(#l))", 100);
  checkHas(reprint(located), "builtin.module");
  checkHas(reprint(withAttribute(repeat("9", kMaxDecimalDigits + 1))), "write it in hexadecimal");
}

/// `toy.scope @name(%argument: type) {region}`, and `toy.use %operand : type {attributes}`.
class ToySyntax : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    if (parser.atOperand()) {
      const UnresolvedOperand operand = parser.parseOperand();
      op.operands.push_back(parser.resolveOperand(operand, parser.parseColonType()));
      parser.parseOptionalAttrDict(op.attributes);
      return;
    }
    op.addAttribute("name", parser.parseSymbolName());
    std::vector<OpParser::Argument> arguments;
    parser.expect('(');
    parser.parseArgumentList(arguments, OpParser::ArgumentForm::kTyped);
    parser.expect(')');
    parser.parseRegion(op.addRegion(), arguments);
  }

  bool canPrint(const Operation& op) const override { return !op.getAttr("generic"); }

  void print(OpPrinter& printer, const Operation& op) const override {
    printer << ' ';
    if (op.getNumOperands() != 0) {
      printer << op.getOperand(0) << " : " << op.getOperand(0).getType();
      printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
      return;
    }
    printer.printSymbolName(op.getAttrOfType<StringAttr>("name").getValue());
    printer << '(';
    printer.interleaveComma(op.getRegion(0).getFirstBlock()->getArguments(),
                            [&](Value argument) { printer.printRegionArgument(argument); });
    printer << ") ";
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
  }
};

TEST_CASE("custom syntax reads and writes, with a default dialect") {
  Context context;
  for (const char* name : {"toy.scope", "toy.use"}) {
    OpDefinition definition = {.name = name, .defaultDialect = "toy"};
    definition.syntax = std::make_shared<ToySyntax>();
    context.define(std::move(definition));
  }
  const std::string text = R"("builtin.module"() ({
  toy.scope @outer(%arg0: i1) {
    scope @inner(%arg1: i2, %arg2: i3) {
      use %arg2 : i3 {a}
      "toy.use"(%arg0) {generic} : (i1) -> ()
    }
  }
}) : () -> ()
)";
  CHECK(reprint(context, text) == text);
  CHECK(reprint(context, reprint(context, text, {.generic = true})) == text);
  checkHas(reprint(context, "use %a : i1"), "custom op 'use' is unknown");
}

TEST_CASE("damaged text is refused, or else prints as text that reads back the same") {
  const std::string seed =
      "#m = affine_map<(i)[n] -> (i mod 2 + n * 3)>\n!t = memref<?xvector<[2]xf16>, #m, 1>\n" +
      withAttribute(R"([!t, dense<[[1.5], [0x1]]> : tensor<2x1xf32>, sparse<[0], [(1, 2)]> : )"
                    R"(tensor<2xcomplex<i7>>, #t.u<#m, "s">, @a::@b, loc(fused["f":1:2, "n"])])") +
      std::string(kEverything);
  constexpr std::string_view kAlphabet = "()[]{}<>%^#!@\"\\:,=-.x019 \n";
  std::mt19937 random(4);  // NOLINT(bugprone-random-generator-seed)
  Context context;
  int accepted = 0;
  for (int i = 0; i < 3000; ++i) {
    std::string text = seed;
    const size_t at = random() % text.size();
    text.replace(at, random() % 3, random() % 2, kAlphabet[random() % kAlphabet.size()]);
    const std::string printed = reprint(context, text);
    if (isDigit(printed.front())) continue;
    ++accepted;
    CHECK(reprint(context, printed) == printed);
  }
  CHECK(accepted > 100);
}

}  // namespace
}  // namespace pdlvm::ir
