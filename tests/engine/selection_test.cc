#include "pdlvm/bytecode/selection.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <random>
#include <set>
#include <string>
#include <vector>

#include "pdlvm/bytecode/file_format.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

constexpr int kNumHooks = 4;

std::string declareSelectionHooks() {
  std::string text;
  for (int i = 0; i < kNumHooks; ++i) {
    text += fmt::format(
        "Constraint H{0}(v: Value);\n"
        "Constraint Used{0}(v: Value) {{ H{0}(op<t.b>(v, _: Value).0); }}\n",
        i);
  }
  return text;
}

struct DrawnPattern {
  std::string text;
  std::set<std::string> hooks;
};

/// Its tests overlap with those of the others, and call hooks plainly, in loops, under `not` and as
/// alternatives.
DrawnPattern drawPattern(std::mt19937& random, size_t index) {
  constexpr const char* kRoots[] = {
      "op<t.a>(x: Value, y: Value)", "commutative op<t.a>(x: Value, y: Value)",
      "op<t.a>(op<t.b>(x: Value, _: Value), y: Value)", "op<t.b>(x: Value, y: Value)"};
  constexpr const char* kTests[] = {"H", "not H", "Used", "not Used"};
  DrawnPattern pattern;
  std::string tests;
  const auto drawTest = [&] {
    const auto hook = random() % kNumHooks;
    pattern.hooks.insert(fmt::format("H{}", hook));
    const char* test = kTests[random() % std::size(kTests)];
    return fmt::format("{}{}({})", test, hook, random() % 2 == 0 ? "x" : "y");
  };
  for (auto left = random() % 3; left != 0; --left) {
    const std::string first = drawTest();
    const auto form = random() % 4;
    if (form == 0) tests += fmt::format("{} || {}; ", first, drawTest());
    if (form == 1) tests += fmt::format("not ({} && {}); ", first, drawTest());
    if (form > 1) tests += first + "; ";
  }
  const auto benefit = random() % 3;
  pattern.text = fmt::format(
      "Pattern P{0} with benefit({1}) {{ let root = {2}; {3}replace root with op<done.p{0}>(x, y); "
      "}}\n",
      index, benefit, kRoots[random() % std::size(kRoots)], tests);
  return pattern;
}

std::string drawInput(std::mt19937& random) {
  std::string text = R"(%0 = "t.start"() : () -> i1)";
  for (size_t i = 1; i < 24; ++i) {
    const auto lhs = random() % i;
    const auto rhs = random() % i;
    const char kind = random() % 2 == 0 ? 'a' : 'b';
    text += fmt::format("\n%{} = \"t.{}\"(%{}, %{}) {{n = {}}} : (i1, i1) -> i1", i, kind, lhs, rhs,
                        random() % 16);
  }
  return text;
}

/// Has the hooks that `names` lists, and no others.
std::string rewriteWith(const bytecode::Program& program, const std::set<std::string>& names,
                        const std::string& input) {
  Fixture f;
  for (const std::string& name : names) {
    f.hooks.addConstraint(name, [&f, bit = name.back() - '0'](ir::Value value) {
      const ir::Attribute n =
          IrHost::attribute(value.getDefiningOp(), IrHost::internAttributeName(f.context, "n"));
      return n && ((n.cast<ir::IntegerAttr>().getUInt() >> static_cast<unsigned>(bit)) & 1U) != 0;
    });
  }
  REQUIRE_EQ(errorOf(f.patterns.add(program, f.hooks)), "");
  f.parse(input);
  f.rewrite();
  return f.text();
}

TEST_CASE("a program without some patterns acts as if they had never been written") {
  size_t numRewritten = 0;
  for (uint32_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const std::string missing = fmt::format("H{}", random() % kNumHooks);
    const bool isByName = seed % 2 == 0;
    std::string all = declareSelectionHooks();
    std::string kept = all;
    std::set<std::string> needed;
    PatternFilter filter;
    for (size_t i = 0; i < 6; ++i) {
      const DrawnPattern pattern = drawPattern(random, i);
      all += pattern.text;
      if (isByName ? random() % 2 == 0 : pattern.hooks.contains(missing)) {
        filter.disabled.push_back(fmt::format("P{}", i));
      } else {
        kept += pattern.text;
        needed.insert(pattern.hooks.begin(), pattern.hooks.end());
      }
    }
    CAPTURE(all);
    Result<bytecode::Program> program = compile(all);
    if (isByName) {
      program = bytecode::selectPatterns(*program, filter);
    } else {
      const auto isThere = [&](const bytecode::Import& import) { return import.name != missing; };
      CHECK_EQ(bytecode::removePatternsWithoutHooks(*program, isThere)->size(),
               filter.disabled.size());
    }
    const std::string input = drawInput(random);
    const std::string output =
        rewriteWith(*bytecode::deserialize(bytecode::serialize(*program)), needed, input);
    CHECK_EQ(output, rewriteWith(compile(kept), needed, input));
    numRewritten += output.find("done.") != std::string::npos ? 1 : 0;
  }
  CHECK_GT(numRewritten, 100);
}

TEST_CASE("a pattern goes by its name, its file and its line") {
  const SourcePosition at{"lib/./rules.pdll", 7, 1};
  for (const char* word :
       {"Fuse", "rules.pdll", "./lib/rules.pdll", "/src/lib/rules.pdll", "rules.pdll:7"}) {
    CHECK_MESSAGE(bytecode::goesBy("Fuse", at, word), word);
  }
  for (const char* word : {"", "Fus", "les.pdll", "other/rules.pdll", "rules.pdll:70", "lib"}) {
    CHECK_FALSE_MESSAGE(bytecode::goesBy("Fuse", at, word), word);
  }
}

TEST_CASE_FIXTURE(Fixture,
                  "a set's filter covers its C++ patterns, and its names must all be used") {
  PatternSet set(context, {.disabled = {"Native", "Secnd"}});
  set.add({.name = "Native"});
  REQUIRE(
      set.add(compile("Pattern First => erase op<t.a>; Pattern Second => erase op<t.b>;")).ok());
  CHECK_EQ(set.size(), 2);
  CHECK_EQ(set.checkFilter().error().message,
           "disable-patterns: no pattern has the name or the file 'Secnd'; did you mean `Second`?");
}

}  // namespace
}  // namespace pdlvm::test
