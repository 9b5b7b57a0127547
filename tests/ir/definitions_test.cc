#include <fmt/core.h>

#include <array>

#include "pdlvm/ir/definition/effects.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/op_table.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/format/format_syntax.h"
#include "tests/ir/test_context.h"

namespace pdlvm::ir {
namespace {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

struct Definitions : TestContext {
  void define(std::string_view text) { context.define(must(decodeDefinition(context, text))); }
  DictionaryAttr dictionary(std::string_view text) {
    return text.empty() ? DictionaryAttr() : attribute(text).cast<DictionaryAttr>();
  }
};

TEST_CASE_FIXTURE(Definitions, "applyDefinition sorts attributes and fills in defaults") {
  // The op, then its properties and attributes before and after.
  constexpr std::string_view kCases[][5] = {
      {"t.unknown", "", "{value}", "", "{value}"},
      {"arith.andi", "{}", "{note}", "", "{note}"},
      {"arith.addi", "", "", "{overflowFlags = #arith.overflow<none>}", ""},
      {"arith.addf", "", "{note}", "{fastmath = #arith.fastmath<none>}", "{note}"},
      {"arith.addf", "", "{fastmath = 1}", "{fastmath = 1}", ""},
      {"arith.constant", "{value = 1}", "{note, value = 2}", "{value = 1}", "{note}"},
      {"pdl.apply_native_constraint", "{name}", "", "{isNegated = false, name}", ""},
      {"pdl.replace", "", "{operand_segment_sizes = 1}", "{operandSegmentSizes = 1}", ""},
      {"pdl.replace", "{operand_segment_sizes = 1}", "", "{operandSegmentSizes = 1}", ""},
      {"pdl.erase", "", "{operand_segment_sizes = 1}", "", "{operand_segment_sizes = 1}"},
  };
  for (const auto& row : kCases) {
    CAPTURE(&row - kCases);
    OperationState state{.name = context.getOperationName(row[0]),
                         .properties = dictionary(row[1]),
                         .attributes = dictionary(row[2])};
    applyDefinition(state);
    CHECK(state.properties == dictionary(row[3]));
    CHECK(state.attributes == dictionary(row[4]));
  }
}

TEST_CASE_FIXTURE(Definitions, "result types are inferred where MLIR infers them") {
  // The op, its operand types, its properties, and its result types if they can be inferred.
  constexpr std::string_view kCases[][4] = {
      {"arith.addi", "(i8, i8)", "", "(i8)"},
      {"arith.addi", "()", "", ""},
      {"arith.cmpf", "(f32, f32)", "", "(i1)"},
      {"arith.cmpi", "(vector<[2]xi8>, vector<[2]xi8>)", "", "(vector<[2]xi1>)"},
      {"arith.select", "(i1, f16, f16)", "", "(f16)"},
      {"arith.select", "(i1)", "", ""},
      {"arith.mului_extended", "(i8, i8)", "", "(i8, i8)"},
      {"arith.addui_extended", "(i8, i8)", "", ""},
      {"arith.constant", "()", "{value = 1.0 : f32}", "(f32)"},
      {"arith.constant", "()", "{value = []}", ""},
      {"arith.constant", "()", "", ""},
      {"arith.extsi", "(i8)", "", ""},
      {"pdl.type", "()", "", ""},
      {"t.unknown", "(i8)", "", ""},
  };
  const auto types = [&](std::string_view list) {
    return type(fmt::format("{} -> ()", list)).cast<FunctionType>().getInputs();
  };
  for (const auto& row : kCases) {
    CAPTURE(&row - kCases);
    Block* block = Block::create(context);
    for (const Type each : types(row[1])) block->addArgument(each, {});
    std::vector<Type> inferred;
    const bool succeeded = inferResultTypes({.name = context.getOperationName(row[0]),
                                             .operands = block->getArguments(),
                                             .properties = dictionary(row[2])},
                                            inferred);
    REQUIRE(succeeded == !row[3].empty());
    if (succeeded) CHECK(std::ranges::equal(inferred, types(row[3])));
  }
}

TEST_CASE_FIXTURE(Definitions, "only unused operations without effects are dead") {
  define(R"({name = "t.scope", traits = ["recursively_pure"]})");
  define(R"({name = "t.yield", traits = ["pure", "terminator"]})");
  define(R"({name = "t.symbol", traits = ["pure", "symbol"]})");
  const Operation& module = parse(R"(
    %used = arith.constant 1 : i32
    %unused = arith.addi %used, %used {dead} : i32
    "t.unknown"() : () -> ()
    "t.symbol"() : () -> ()
    "t.yield"() : () -> ()
    func.call @f() : () -> ()
    "t.scope"() ({ "t.scope"() ({ "t.yield"() : () -> () }) : () -> () }) {dead} : () -> ()
    "t.scope"() ({ "t.scope"() ({ "t.unknown"() : () -> () }) : () -> () }) : () -> ())");
  for (const Operation& op : bodyOf(module).getOps()) {
    CAPTURE(op.getPosition().line);
    CHECK(isTriviallyDead(op) == static_cast<bool>(op.getAttr("dead")));
  }
}

TEST_CASE_FIXTURE(Definitions, "groups share equally, or follow their segment sizes") {
  define(R"({name = "t.op", traits = ["attr_sized_results"],
             operands = [{name = "a", arity = "variadic"}, {name = "b"},
                         {name = "c", arity = "variadic"}],
             results = [{name = "x", arity = "optional"}, {name = "y", arity = "variadic"}]})");
  const std::vector<Value> values = make("t.source", {}, 5)->getResults().toVector();
  Operation* op = make("t.op", values, 3);
  const auto setSizes = [&](std::string_view sizes) {
    op->setProperties(attribute(fmt::format("{{resultSegmentSizes = array<{}>}}", sizes)));
  };

  CHECK(getOperandGroup(*op, "b").toVector() == std::vector{values[2]});
  CHECK(getOperandGroup(*op, 2).toVector() == std::vector{values[3], values[4]});
  CHECK(getOperandGroup(*op, "missing").empty());
  setSizes("i32: 1, 2");
  CHECK(getResultGroup(*op, "y").toVector() == std::vector{op->getResult(1), op->getResult(2)});
  CHECK(verifyMessage(*op) == "");

  for (const std::string_view sizes : {"i32: 1, 3", "i32: -1, 4", "i32: 3", "i64: 1, 2"}) {
    setSizes(sizes);
    CHECK(getResultGroup(*op, "y").empty());
    CHECK(contains(verifyMessage(*op), "requires 'resultSegmentSizes'"));
  }
  op->setOperands(std::span(values).first(4));
  CHECK(getOperandGroup(*op, "b").empty());
  CHECK(contains(verifyMessage(*op), "cannot share equally"));
}

TEST_CASE_FIXTURE(Definitions, "pdl types are known however they are spaced") {
  CHECK(getPdlType(context, PdlType::kValueRange) == type("!pdl.range< value >"));
  CHECK(asPdlType(type("!pdl.operation")) == PdlType::kOperation);
  CHECK(asPdlType(type("!other.operation")) == std::nullopt);
  CHECK(asPdlType(Type()) == std::nullopt);
}

TEST_CASE_FIXTURE(Definitions, "a definition survives its text, in another context") {
  for (const std::string_view name : {"arith.cmpf", "arith.truncf", "func.call_indirect",
                                      "builtin.module", "pdl.rewrite", "pdl_interp.switch_types"}) {
    CAPTURE(name);
    CHECK(isStandardOp(context.getOperationName(name)));
    const std::string text =
        encodeDefinition(context, *context.getOperationName(name).getDefinition());
    Context other;
    other.define(must(decodeDefinition(other, text)));
    const OperationName copy = other.getOperationName(name);
    CHECK_FALSE(isStandardOp(copy));
    CHECK(copy.getDefinition()->syntax != nullptr);
    CHECK(encodeDefinition(other, *copy.getDefinition()) == text);
  }
  const std::string_view text = R"({later = 1, traits = ["pure"], name = "t.op", results = [{}]})";
  CHECK(encodeDefinition(context, must(decodeDefinition(context, text))) ==
        R"({name = "t.op", results = [{}], traits = ["pure"]})");
}

TEST_CASE_FIXTURE(Definitions, "bad definitions are refused") {
  constexpr std::string_view kCases[][2] = {
      {"{name = ", "expected"},
      {"[]", "not a dictionary"},
      {"{}", "no name"},
      {R"({name = "t.op", traits = ["magic"]})", R"("traits")"},
      {R"({name = "t.op", operands = [{arity = 1}]})", R"("arity")"},
      {R"({name = "t.op", operands = [1]})", R"("operands")"},
      {R"({name = "t.op", regions = [{min_blocks = 4294967296}]})", R"("min_blocks")"},
      {R"({name = "t.op", attributes = [{}]})", "an attribute has no name"},
      {R"({name = "t.op", attributes = [{name = "a", default = 1, constraint = {kind = "unit"}}]})",
       "default value"},
      {R"({name = "t.op", attributes = [{name = "a", constraint = {enum = {cases = [
          {keyword = "k"}, {keyword = "k", value = 1}]}}}]})",
       "ambiguous"},
      {R"({name = "t.op", operands = [{}], type_rules = [{source = {index = 1}}]})", "type rule"},
  };
  for (const auto& [text, message] : kCases) {
    CAPTURE(text);
    const Result<OpDefinition> definition = decodeDefinition(context, text);
    REQUIRE_FALSE(definition.ok());
    CHECK(contains(definition.error().message, message));
  }
}

/// Defines `t.op` from a few words, each of which adds a part or a trait.
struct Formats : TestContext {
  OpDefinition describe(std::string_view parts, std::string_view format) {
    const auto has = [&](std::string_view word) {
      return contains(fmt::format(" {} ", parts), fmt::format(" {} ", word));
    };
    OpDefinition definition{.name = "t.op", .format = std::string(format)};
    OpRow row(context, definition);
    if (has("one")) row.operand("one");
    if (has("bit")) row.operand("bit", TypeConstraint::exactly(type("i1")), Arity::kOptional);
    if (has("many")) row.operand("many", {}, Arity::kVariadic);
    if (has("sized")) definition.traits.add(Trait::kAttrSizedOperands);
    if (has("out")) row.result("out");
    if (has("outs")) row.result("outs", {}, Arity::kVariadic);
    if (has("element")) row.typeRule("out", TypeRule::Kind::kElementType, "one");
    if (has("flag")) row.flag("flag");
    if (has("any")) row.optionalAttribute("any");
    if (has("count")) row.attribute("count", integerAttribute(context, 8), attribute("1 : i8"));
    if (has("list")) {
      row.attribute("list", {AttributeKind::kDenseArray, TypeConstraint::exactly(type("i32"))});
    }
    if (has("mode")) {
      row.attribute("mode", {.kind = AttributeKind::kDialect, .dialect = "t", .mnemonic = "mode"});
    }
    if (has("bits")) {
      AttributeConstraint bits = integerAttribute(context, 32);
      bits.enumeration = std::make_shared<EnumDefinition>(
          EnumDefinition{{{"r", 1}, {"w", 2}, {"x", 4}, {"rw", 3}}, "|"});
      row.attribute("bits", bits);
    }
    if (has("body")) row.region("body");
    if (has("cases")) definition.regions.push_back({"cases", Arity::kVariadic});
    if (has("ends")) definition.implicitTerminator = "t.end";
    return definition;
  }

  Status define(std::string_view parts, std::string_view format) {
    OpDefinition definition = describe(parts, format);
    Result<std::shared_ptr<const OpSyntax>> syntax = compileSyntax(definition);
    PDLVM_TRY(syntax);
    definition.syntax = *syntax;
    context.define(std::move(definition));
    return {};
  }

  /// Reads `text` where `%0` is an `i1` and `%1` a vector, and prints it on one line.
  std::string respell(std::string_view text, bool generic) {
    const Result<Operation*> module = parseModule(
        context,
        fmt::format("%0 = \"t.def\"() : () -> i1\n%1 = \"t.def\"() : () -> vector<2xf32>\n{}",
                    text),
        "test.mlir");
    if (!module.ok()) return module.error().message;
    std::string line;
    for (const char c : toString(*bodyOf(**module).getLastOp(), {.generic = generic})) {
      if (c != '\n' && (c != ' ' || !line.ends_with(' '))) line += c;
    }
    return line;
  }
};

TEST_CASE("each construct of the format language reads and writes") {
  // The parts, the format, the custom form and the generic form.
  constexpr std::string_view kCases[][4] = {
      {"one out element", "$one attr-dict `:` qualified(type($one))",
       "%2 = t.op %1 : vector<2xf32>", R"(%2 = "t.op"(%1) : (vector<2xf32>) -> f32)"},
      {"one many outs", "operands attr-dict `:` functional-type(operands, results)",
       "t.op %0, %0, %1 : (i1, i1, vector<2xf32>) -> ()",
       R"("t.op"(%0, %0, %1) : (i1, i1, vector<2xf32>) -> ())"},
      {"one many", "$many `[` $one `]` attr-dict `:` type(operands)",
       "t.op %0[%1] : vector<2xf32>, i1", R"("t.op"(%1, %0) : (vector<2xf32>, i1) -> ())"},
      {"bit many sized", "(`if` $bit^)? `(` ($many^ `:` type($many))? `)` attr-dict",
       "t.op if %0()", R"("t.op"(%0) <{operandSegmentSizes = array<i32: 1, 0>}> : (i1) -> ())"},
      {"bit many sized", "operands attr-dict `:` type(operands)",
       "t.op %0 {operandSegmentSizes = array<i32: 0, 1>} : i1",
       R"("t.op"(%0) <{operandSegmentSizes = array<i32: 0, 1>}> : (i1) -> ())"},
      {"flag", "(`on` $flag^) : (`off`)? attr-dict", "t.op on", R"("t.op"() <{flag}> : () -> ())"},
      {"flag", "(`on` $flag^) : (`off`)? attr-dict", "t.op off", R"("t.op"() : () -> ())"},
      {"count", "(`once`) : ($count^ `times`)? attr-dict", "t.op 3 times",
       R"("t.op"() <{count = 3 : i8}> : () -> ())"},
      {"count", "(`once`) : ($count^ `times`)? attr-dict", "t.op once",
       R"("t.op"() <{count = 1 : i8}> : () -> ())"},
      {"bit flag count", "oilist(`if` $bit | `fast` $flag | `by` `(` $count `)`) attr-dict",
       "t.op fast by(2)", R"("t.op"() <{count = 2 : i8, flag}> : () -> ())"},
      {"flag any count", "(`=` $any^)? prop-dict attr-dict", "t.op = [] <{flag}> {note}",
       R"("t.op"() <{any = [], count = 1 : i8, flag}> {note} : () -> ())"},
      {"flag", "attr-dict-with-keyword", "t.op attributes {a, flag, z}",
       R"("t.op"() <{flag}> {a, z} : () -> ())"},
      {"list mode bits", "$list `mode` `` $mode ` ` `->` $bits attr-dict",
       R"(t.op [1, -2] mode<a, b> -> "rw|x")",
       R"("t.op"() <{bits = 7 : i32, list = array<i32: 1, -2>, mode = #t.mode<a, b>}> : () -> ())"},
      {"mode", "qualified($mode) attr-dict", "t.op #t.mode<a>",
       R"("t.op"() <{mode = #t.mode<a>}> : () -> ())"},
      {"body ends", "$body attr-dict", "t.op {}",
       R"("t.op"() ({ "t.end"() : () -> ()}) : () -> ())"},
      {"body ends", "$body attr-dict", R"(t.op { "t.end"() {note} : () -> ()})",
       R"("t.op"() ({ "t.end"() {note} : () -> ()}) : () -> ())"},
      {"body cases", "$cases `else` $body attr-dict", "t.op {}, {} else {^bb0:}",
       R"("t.op"() ({^bb0:}, {}, {}) : () -> ())"},
      {"body cases", "regions attr-dict", "t.op {}, {}", R"("t.op"() ({}, {}) : () -> ())"},
  };
  for (const auto& [parts, format, custom, generic] : kCases) {
    CAPTURE(format);
    Formats test;
    REQUIRE(test.define(parts, format).ok());
    CHECK(test.respell(custom, /*generic=*/true) == generic);
    CHECK(test.respell(generic, /*generic=*/false) == custom);
  }
}

TEST_CASE("what a format would lose or misread prints in generic form") {
  constexpr std::string_view kCases[][3] = {
      {"flag any", "(`on` $flag^ $any)? attr-dict", R"("t.op"() <{any = []}> : () -> ())"},
      {"flag any", "(`on` $flag^ $any)? attr-dict", R"("t.op"() <{flag}> : () -> ())"},
      {"any", "attr-dict $any", R"("t.op"() <{any = {a}}> : () -> ())"},
      {"any out", "$any attr-dict `:` type($out)", R"(%2 = "t.op"() <{any = "s"}> : () -> i1)"},
      {"outs", "attr-dict `:` type($outs)", R"("t.op"() : () -> ())"},
      {"bit", "$bit attr-dict", R"("t.op"(%1) : (vector<2xf32>) -> ())"},
      {"flag", "attr-dict", R"("t.op"() <{stray}> : () -> ())"},
      {"body ends", "$body attr-dict", R"("t.op"() ({}) : () -> ())"},
  };
  for (const auto& [parts, format, generic] : kCases) {
    CAPTURE(format);
    Formats test;
    REQUIRE(test.define(parts, format).ok());
    CHECK(test.respell(generic, /*generic=*/false) == generic);
  }
}

TEST_CASE_FIXTURE(Formats, "clauses come in any order, but once each") {
  REQUIRE(define("flag count", "oilist(`fast` $flag | `by` $count) attr-dict").ok());
  CHECK(respell("t.op by 2 fast", /*generic=*/false) == "t.op fast by 2");
  CHECK(respell("t.op fast by 2 fast", /*generic=*/false) == "'fast' may appear only once");
}

TEST_CASE_FIXTURE(Formats, "a bad format is an error") {
  const std::string deep(100'000, '(');
  const std::array<std::string_view, 3> cases[] = {
      {"", "", "exactly one 'attr-dict'"},
      {"", "attr-dict `open", "expected '`'"},
      {"", "attr-dict `a b`", "no keyword or punctuation"},
      {"", "attr-dict )", "expected an element"},
      {"", "attr-dict $nothing", "nothing named 'nothing'"},
      {"", "attr-dict magic", "unknown directive 'magic'"},
      {"", "attr-dict custom<Magic>()", "'custom<Magic>' needs C++ code"},
      {"", deep, "nested too deeply"},
      {"one", "attr-dict", R"("one" is left out)"},
      {"one", "$one attr-dict", R"(the type of "one" is neither spelt nor implied)"},
      {"one", "operands $one attr-dict", R"("one" is spelt twice)"},
      {"one", "($one^)? attr-dict", "must be optional or variadic"},
      {"one", "$one^ attr-dict", "only for an element of an optional group"},
      {"one", "ref($one) attr-dict", "only for the arguments of 'custom'"},
      {"out", "$out attr-dict", "results can only be used in 'type(...)'"},
      {"flag", "type($flag) attr-dict", "only operands and results have types"},
      {"flag", "(`a` $flag)? attr-dict", "exactly one anchor"},
      {"flag", "(`a` $flag^ attr-dict)?", "cannot be optional"},
      {"flag", "oilist($flag) attr-dict", "must start with a literal"},
      {"flag", "()? attr-dict", "must start with a literal, a variable"},
  };
  for (const auto& [parts, format, message] : cases) {
    CAPTURE(message);
    const auto syntax = compileSyntax(describe(parts, format));
    REQUIRE_FALSE(syntax.ok());
    CHECK(contains(syntax.error().message, message));
  }
}

}  // namespace
}  // namespace pdlvm::ir
