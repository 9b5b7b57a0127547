#include <doctest/doctest.h>
#include <fmt/core.h>

#include <random>
#include <string>

#include "pdlvm/compiler/compiler.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::pdll {
namespace {

/// The error, with its column, or nothing.
std::string errorIn(std::string_view source) {
  test::Fixture fixture;
  SourceFiles sources;
  Compiler compiler(fixture.context, sources);
  Status status = compiler.add({"rules.pdll", source});
  if (status.ok()) {
    if (const auto program = compiler.takeProgram(); !program.ok()) status = program.error();
  }
  return status.ok()
             ? ""
             : fmt::format("{}: {}", status.error().position.column, status.error().message);
}

struct Row {
  /// An `@` marks where the error is.
  std::string_view source;
  std::string_view message;
};

// clang-format off
constexpr Row kErrors[] = {
  // The lexer.
  {"@$", "unexpected character"},
  {"@/* no */", "a comment starts with `//`"},
  {R"(#include @"open)", "no closing `\"`"},
  {R"(#include "a@\q")", "unknown escape"},
  {"Constraint C() @[{ open", "no closing `}]`"},
  {"@\xFF\xFEP", "UTF-16"},
  // The parser.
  {"@Patern => erase _: Op;", "did you mean `Pattern`?"},
  {R"(@#inculde "a.pdll")", "did you mean `#include`?"},
  {"@#include <a>", "expected a file name"},
  {"Pattern with @benfit(1) => erase _: Op;", "did you mean `benefit`?"},
  {"Pattern with benefit(@65536) => erase _: Op;", "at most 65535"},
  {"Pattern with recursion, @recursion {}", "given twice"},
  {"Pattern => @let x: Op;", "needs one `erase`"},
  {"Pattern { @repalce op<a.b> with x; }", "did you mean `replace`?"},
  {"Pattern { erase _: Op @}", "expected `;`"},
  {"Pattern { erase _: Op;@", "expected `}`"},
  {"Pattern { let @_: Op; }", "only be defined in place"},
  {"Pattern => erase op<@a>;", "expected a name such as `dialect.op`"},
  {"Pattern => erase op<a.b @c>;", "expected `>`"},
  {"Pattern => erase op<> {k = attr<@1>};", "in quotes"},
  {"Pattern => @replace _: Op with ();", "use `erase`"},
  {"Pattern { Constraint @C(); }", "top level"},
  {"Constraint C() -> @only: Value;", "single result"},
  {"Constraint C(v: Value@<t>);", "angle brackets"},
  {"Rewrite R() => @let x: Op;", "needs one expression"},
  // Names.
  {"Pattern { let root: Op; erase @rot; }", "unknown name `rot`; did you mean `root`?"},
  {"Pattern { let x: @value; }", "unknown constraint `value`; did you mean `Value`?"},
  {"Pattern { let x: Op; let @x: Op; }", "already defined"},
  {"Constraint C(x: Op) => @C(x);", "unknown name `C`"},
  {"Pattern P => erase _: Op; Pattern => erase @P;", "is a pattern"},
  {"Rewrite R(x: Op); Pattern => erase _: @R;", "not a constraint"},
  {"Pattern { let t = (first = _: Op); erase @t.frist; }", "did you mean `first`?"},
  {"Pattern => erase op<>(@op<a.b>.result);", ".td file"},
  {"Pattern { let t = (a = _: Op, @a = _: Op); }", "used twice"},
  // Types.
  {"Pattern => erase @_: Attr;", "expected `Op`, but this is `Attr`"},
  {"Pattern => replace _: Op with @type<\"i1\">;", "expected `Op`, `Value` or `ValueRange`"},
  {"Pattern { let x: [Value, @Attr]; }", "earlier ones are on `Value`"},
  {"Pattern { let x: [Op<a.b>, @Op<a.c>]; }", "earlier ones are on `Op<a.b>`"},
  {"Pattern { let x: ValueRange<@_: Type>; }", "expected `TypeRange`"},
  {"Pattern { let x: [Attr<t: Type>, @Attr<t>]; }", "constrained twice"},
  {"Pattern { let x: @Value<_: Type> = _: Value; }", "has a value"},
  {"Pattern { let @x; }", "needs a constraint or a value"},
  {"Constraint C(); Pattern { let @x = C; }", "cannot hold a `Constraint`"},
  {"Pattern { let x = (@()); }", "cannot hold a `Tuple<>`"},
  {"Constraint C() -> (Attr, Op) => @(_: Attr, _: Type);", "element 1 does not fit"},
  // Calls and structure.
  {"Pattern { let x: Op; @x(); }", "can be called"},
  {"Constraint C(a: Op); Pattern { @C(); }", "expected 1 argument(s), but got 0"},
  {"Constraint C(a: Op, b: Op); Pattern { let x: @C; }", "must take one argument"},
  {"Rewrite R(); Pattern { @R(); }", "while matching"},
  {"Constraint C(); Rewrite R() => @C();", "while rewriting"},
  {"Constraint C(x: Op) { @erase x; }", "cannot `erase`"},
  {"@Pattern { let x: Op; }", "must end with"},
  {"Pattern { erase x: Op; @erase x; }", "nothing may follow"},
  {"Pattern => rewrite x: Op with { @return x; };", "`return` belongs"},
  {"Rewrite R(x: Op) { return x; @erase x; }", "nothing may follow `return`"},
  {"Rewrite R() -> Op {}@", "must return `Op`"},
  {"Pattern => replace _: Op with op<@>;", "needs a name"},
  {R"(#include @"a.txt")", "must end with `.pdll` or `.td`"},
  // Lowering.
  {R"(Pattern => erase op<> -> (@type<"i">);)", "not valid MLIR"},
  {"Pattern { let @unused: Value; erase _: Op; }", "never used"},
  {"Pattern => rewrite op<>(x: Value) with { @op<arith.extsi>(x); };", "give them with `-> (...)`"},
  {"Pattern => replace _: Op with @_: Value;", "in a rewrite"},
};
// clang-format on

TEST_CASE("each error is reported at its place") {
  for (const Row& row : kErrors) {
    std::string source(row.source);
    const size_t column = source.find('@') + 1;
    source.erase(column - 1, 1);
    const std::string error = errorIn(source);
    CAPTURE(source);
    CAPTURE(error);
    CHECK(error.starts_with(fmt::format("{}: ", column)));
    CHECK_NE(error.find(row.message), std::string::npos);
  }
}

TEST_CASE("nesting and expansion are limited") {
  CHECK_NE(errorIn("Pattern => erase " + std::string(100'000, '(')).find("nest more than 200"),
           std::string::npos);

  std::string blocks = "Rewrite R0(x: Op) {}";
  for (int i = 0; i < 10; ++i) {
    blocks += fmt::format("Rewrite R{}(x: Op) {{", i + 1);
    for (int depth = 0; depth < 100; ++depth) blocks += "rewrite x with {";
    blocks += fmt::format("R{}(x);", i);
    for (int depth = 0; depth < 100; ++depth) blocks += "};";
    blocks += "}";
  }
  CHECK_NE(errorIn(blocks + "Pattern => rewrite x: Op with { R10(x); };").find("calls expanded"),
           std::string::npos);

  for (const std::string_view body : {"C{0}(x);", "C{0}(x); C{0}(x);"}) {
    std::string source = "Constraint C0(x: Op) {}";
    const int count = body.size() > 10 ? 60 : 2000;
    for (int i = 0; i < count; ++i) {
      source +=
          fmt::format("Constraint C{}(x: Op) {{ {} }}", i + 1, fmt::format(fmt::runtime(body), i));
    }
    source += fmt::format("Pattern => erase _: C{};", count);
    CHECK_NE(errorIn(source).find("with its calls expanded"), std::string::npos);
  }
}

TEST_CASE("the C++ of a native function is kept") {
  test::Fixture fixture;
  SourceFiles sources;
  Compiler compiler(fixture.context, sources);
  REQUIRE(compiler
              .add({"rules.pdll", R"(Constraint External(op: Op);
      Rewrite Pick(op: Op<a.b>, at: Attr) -> Value [{ return op[at]; }];)"})
              .ok());
  REQUIRE_EQ(compiler.nativeBodies().size(), 1);
  const NativeBody& body = compiler.nativeBodies().front();
  CHECK_EQ(body.hook, "Pick");
  CHECK(body.isRewrite);
  CHECK_EQ(body.code, " return op[at]; ");
  CHECK_EQ(body.parameters.at(0).type, "Op<a.b>");
  CHECK_EQ(body.parameters.at(1).name, "at");
  CHECK_EQ(body.results.at(0).type, "Value");
  CHECK_EQ(body.position.line, 2);
}

TEST_CASE("shuffled source is compiled or refused, with a place") {
  const std::string original = R"(Constraint N ( v : Value ) -> ( a : Attr , b : Value ) ;
      Rewrite W ( v : ValueRange , t : Type ) => op<b.w> ( ( v , v ) ) -> ( t ) ;
      Pattern { let x : Value < t : Type > ; let n = N ( x ) ; let p = op<a.p> ( x ) ;
      let r = op<a.r> ( p , n .b ) { k = n .a } ;
      rewrite r with { let w = W ( p , t ) ; replace r with ( w , x ) ; erase p ; } ; } )";
  REQUIRE_EQ(errorIn(original), "");
  std::vector<std::string> words(1);
  for (const char c : original) c == ' ' ? void(words.emplace_back()) : void(words.back() += c);
  std::erase(words, "");

  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test is reproducible.
  int compiled = 0;
  for (int round = 0; round < 1500; ++round) {
    std::vector<std::string> changed = words;
    changed[random() % words.size()] = words[random() % words.size()];
    std::string source;
    for (const std::string& word : changed) source += word + " ";
    const std::string error = errorIn(source);
    CAPTURE(source);
    REQUIRE_FALSE(error.starts_with("0: "));
    compiled += error.empty() ? 1 : 0;
  }
  CHECK_GT(compiled, 30);
}

}  // namespace
}  // namespace pdlvm::pdll
