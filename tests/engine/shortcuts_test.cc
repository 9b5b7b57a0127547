// What makes the engine fast must not show in its results.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <random>
#include <sstream>
#include <string>

#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

class Dice {
 public:
  explicit Dice(uint32_t seed) : random_(seed) {}

  size_t below(size_t limit) { return random_() % limit; }
  std::string name() { return fmt::format("t.op{}", below(4)); }
  std::string_view type() { return below(2) == 0 ? "i8" : "f32"; }

 private:
  std::mt19937 random_;
};

/// Each replaces its root with a `t.done` of its first operand, which may feed another.
std::string randomPatterns(Dice& dice, int count = 12) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    std::string operands = "x";
    for (size_t left = dice.below(4); left != 0; --left) {
      const std::string definer = dice.below(5) == 0 ? "t.done" : dice.name();
      const std::string choices[] = {"x", "_: Value", fmt::format("op<{}>", definer)};
      operands += ", " + choices[dice.below(3)];
    }
    const std::string first =
        dice.below(2) == 0 ? ": Value" : fmt::format(" = op<{}>.0", dice.name());
    const std::string root = i == 0 ? "" : dice.name();
    const std::string type =
        dice.below(2) == 0 ? "_: Type" : fmt::format("type<\"{}\">", dice.type());
    text += fmt::format("Pattern {{ let x{}; replace op<{}>({}{}) -> ({}) with op<t.done>(x); }}\n",
                        first, root, operands, i == 0 ? ", _: Value" : "", type);
  }
  return text;
}

std::string randomFunctions(Dice& dice) {
  std::string text;
  for (int function = 0; function < 4; ++function) {
    text += fmt::format("func.func @f{}(%0: i8) {{\n", function);
    std::vector<std::string_view> types = {"i8"};
    while (types.size() < 60) {
      std::string operands;
      std::string signature;
      for (size_t left = dice.below(5); left != 0; --left) {
        const size_t index = types.size() - 1 - dice.below(std::min<size_t>(types.size(), 3));
        operands += fmt::format("%{}{}", index, left > 1 ? ", " : "");
        signature += fmt::format("{}{}", types[index], left > 1 ? ", " : "");
      }
      types.push_back(dice.type());
      text += fmt::format("%{} = \"{}\"({}) : ({}) -> {}\n", types.size() - 1, dice.name(),
                          operands, signature, types.back());
    }
    text += "return\n}\n";
  }
  return text;
}

/// The host numbers the names of the dice `spacing` apart.
std::vector<std::vector<PatternId>> findEveryMatch(const bytecode::Program& program,
                                                   std::string_view input, int spacing = 1) {
  Fixture f;
  for (int i = 0; i < 4 * spacing; ++i) {
    f.context.getOperationName(i % spacing == 0 ? fmt::format("t.op{}", i / spacing)
                                                : fmt::format("t.other{}", i));
  }
  REQUIRE(f.patterns.add(program).ok());
  f.parse(input);
  PatternApplicator applicator(f.patterns);
  std::vector<std::vector<PatternId>> matches;
  ir::walkPreOrder(*f.module, [&](ir::Operation& op) {
    const std::vector<PatternId>& all = matches.emplace_back(applicator.findAll(&op));
    CHECK(applicator.findBest(&op) == (all.empty() ? std::nullopt : std::optional(all.front())));
  });
  return matches;
}

TEST_CASE("outlines turn away no match") {
  size_t numMatches = 0;
  size_t numDetailed = 0;
  for (uint32_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    bytecode::Program program = compile(randomPatterns(dice));
    const std::string input = randomFunctions(dice);
    const auto filtered = findEveryMatch(program, input);
    for (bytecode::Pattern& pattern : program.units[0].patterns) {
      const bytecode::Outline outline = std::exchange(pattern.outline, {});
      numDetailed +=
          outline.definers[1] != bytecode::Outline::kAny && outline.type != bytecode::Outline::kAny
              ? 1
              : 0;
    }
    REQUIRE(filtered == findEveryMatch(program, input));
    for (const auto& each : filtered) numMatches += each.size();
  }
  CHECK_GT(numMatches, 200);
  CHECK_GT(numDetailed, 5);
}

TEST_CASE("inner definers turn away no match") {
  size_t numMatches = 0;
  for (uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    // One to three operands, of which `chosen` is one of the first `among`.
    const auto operandsWith = [&](const std::string& chosen, size_t among) {
      std::vector<std::string> operands(1 + dice.below(3), "_: Value");
      operands[dice.below(std::min(among, operands.size()))] = chosen;
      return fmt::format("{}", fmt::join(operands, ", "));
    };
    std::string rules;
    for (int i = 0; i < 100; ++i) {
      const std::string inner = operandsWith(fmt::format("op<{}>.0", dice.name()), 2);
      const std::string outer = operandsWith(fmt::format("op<{}>({}).0", dice.name(), inner), 3);
      const std::string type = i % 8 == 0 ? "_: Type" : fmt::format("type<\"{}\">", dice.type());
      rules += fmt::format("Pattern => erase op<{}>({}) -> ({});", dice.name(), outer, type);
    }
    bytecode::Program program = compile(rules);
    const std::string input = randomFunctions(dice);
    const auto filtered = findEveryMatch(program, input);
    for (bytecode::Pattern& pattern : program.units[0].patterns) {
      REQUIRE_NE(std::exchange(pattern.outline, {}).inner.name, bytecode::Outline::kAny);
    }
    REQUIRE(filtered == findEveryMatch(program, input));
    for (const auto& each : filtered) numMatches += each.size();
  }
  CHECK_GT(numMatches, 200);
}

TEST_CASE("a large matcher finds what its patterns find one by one, however names are numbered") {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const std::string rules = randomPatterns(dice, 400);
    const std::string input = randomFunctions(dice);
    bytecode::Program apart;
    std::istringstream lines(rules);
    for (std::string line; std::getline(lines, line);)
      apart.units.push_back(compile(line).units[0]);
    const auto expected = findEveryMatch(apart, input);
    CHECK_GT(std::ranges::count_if(expected, [](const auto& all) { return all.size() > 1; }), 50);

    // Far apart, they need hash tables. By a power of two, they share the prefilter's buckets.
    const bytecode::Program together = compile(rules);
    for (const int spacing : {1, 100, 1024}) {
      CAPTURE(spacing);
      CHECK(findEveryMatch(together, input, spacing) == expected);
    }
  }
}

TEST_CASE("a match keeps every operation of a long pattern") {
  for (const int length : {15, 16, 17, 40}) {
    CAPTURE(length);
    std::string rules = "Pattern { let v0: Value;";
    std::string input = R"(%0 = "t.in"() : () -> i8)";
    std::string erases;
    for (int i = 1; i <= length; ++i) {
      rules += fmt::format("let o{0} = op<t.link{0}>(v{1}); let v{0} = o{0}.0;", i, i - 1);
      input += fmt::format(R"( %{0} = "t.link{0}"(%{1}) : (i8) -> i8)", i, i - 1);
      erases.insert(0, fmt::format("erase o{};", i));
    }
    Fixture f;
    f.load(fmt::format("{} rewrite o{} with {{ {} }}; }}", rules, length, erases));
    f.parse(input);
    CHECK_EQ(f.rewrite(), "t.in");
  }
}

TEST_CASE("a wide pattern does not make the matches of another cost more steps") {
  std::string attributes = "a0 = b0: Attr";
  std::string copies = "a0 = b0";
  for (int i = 1; i < 400; ++i) {
    attributes += fmt::format(", a{0} = b{0}: Attr", i);
    copies += fmt::format(", a{0} = b{0}", i);
  }
  Fixture f;
  f.load(fmt::format(R"(
    Pattern with benefit(9) => replace op<t.wide> {{{}}} with op<t.new> {{{}}};
    Pattern {{
      let x: Value; let a = op<t.use>(x); let b = op<t.use>(x);
      rewrite op<t.root>(x) with {{ erase a; erase b; }};
    }})",
                     attributes, copies));
  std::string input = R"(%0 = "t.in"() : () -> i1 "t.root"(%0) : (i1) -> ())";
  for (int i = 0; i < 400; ++i) input += R"( "t.use"(%0) : (i1) -> ())";
  f.parse(input);
  ir::Operation* root = f.module->getRegion(0).getFirstBlock()->getFirstOp()->getNextNode();
  CHECK_EQ(PatternApplicator(f.patterns).findAll(root).size(), 400 * 400);
}

struct HostWithKeyZero : IrHost {
  static uint32_t key(OperationName /*name*/) { return 0; }
  static Result<Operation> create(const vm::NewOperation<HostWithKeyZero>& /*wanted*/) {
    return Diagnostic("creates nothing");
  }
};

TEST_CASE("a host that gives a name the key of no operation is refused") {
  ir::Context context;
  vm::Vm<HostWithKeyZero> machine;
  CHECK_EQ(errorOf(machine.link(compile("Pattern => erase op<t.a>;"), context, {})).c_str(),
           doctest::Contains("the key 0"));
}

TEST_CASE("settling functions one by one gives the IR of settling them together") {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    const std::string all = randomPatterns(dice);
    // Without the one for any root, which could match a function.
    const std::string rules = all.substr(all.find('\n'));
    const std::string input = randomFunctions(dice);
    const auto resultWith = [&](Rewriter::Listener* listener) {
      Fixture f;
      f.load(rules);
      f.parse(input);
      CHECK(f.rewrite({.topDown = seed % 2 == 0, .listener = listener}).c_str() ==
            doctest::Contains("t.done"));
      return f.text();
    };
    Rewriter::Listener seesTheOrder;
    CHECK_EQ(resultWith(nullptr), resultWith(&seesTheOrder));
  }
}

}  // namespace
}  // namespace pdlvm::test
