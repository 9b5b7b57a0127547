#include "pdlvm/frontend/rule/debug_section.h"

#include <doctest/doctest.h>

#include <string>

#include "pdlvm/compiler/compiler.h"
#include "pdlvm/ir/dialects/standard.h"

namespace pdlvm::rule {
namespace {

constexpr std::string_view kEveryKindOfTest = R"(
  #include "pdlvm/std.pdll"
  Constraint IsStored(x: ValueRange) { op<t.store>(x); }
  Pattern {
    let root = commutative op<t.add>(op<t.one> {k = k: Attr<type<"i8">>}, x: Value) [_: Region];
    let other = op<t.other>(x, rest: ValueRange) -> (type<"i1">, _: TypeRange);
    not IsStored(rest);
    k + 1 > 2;
    replace root with other;
  })";

std::string compileDebugSection(ir::Context& context) {
  ir::registerStandardDialects(context);
  SourceFiles sources;
  Compiler compiler(context, sources);
  REQUIRE(compiler.add({"rules.pdll", kEveryKindOfTest}).ok());
  return compiler.takeProgram()->units.front().debugSection;
}

TEST_CASE("a debug section that is read and written again is the same") {
  ir::Context context;
  const std::string section = compileDebugSection(context);
  ir::Context other;
  RuleSet set{Questions(other)};
  Result<std::vector<std::vector<Test>>> tests = readDebugSection(section, set.questions);
  REQUIRE(tests.ok());
  REQUIRE_EQ(tests->size(), 1);
  CHECK_EQ(tests->front().front().location.getPosition(other).line, 5);
  set.rules.push_back({.match = {tests->front()}});
  CHECK((writeDebugSection(set) == section));
}

TEST_CASE("a damaged debug section is refused, or is well formed") {
  ir::Context context;
  const std::string section = compileDebugSection(context);
  size_t numRefused = 0;
  for (size_t i = 0; i < section.size(); ++i) {
    for (const int change : {1, 2, 0x80}) {
      std::string damaged = section;
      damaged[i] = static_cast<char>(damaged[i] ^ change);
      RuleSet set{Questions(context)};
      Result<std::vector<std::vector<Test>>> patterns = readDebugSection(damaged, set.questions);
      if (!patterns.ok()) {
        ++numRefused;
        continue;
      }
      for (const std::vector<Test>& tests : *patterns) set.rules.push_back({.match = {tests}});
      Questions questions(context);
      CHECK(readDebugSection(writeDebugSection(set), questions).ok());
    }
  }
  CHECK_GT(numRefused, section.size());
}

}  // namespace
}  // namespace pdlvm::rule
