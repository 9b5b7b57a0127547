// What a driver remembers in order to stay linear must not change what it does.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <random>
#include <string>
#include <vector>

#include "pdlvm/engine/rewrite/dead_code_finder.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {
namespace {

/// They search, and between them create, erase and change the users that are searched for.
constexpr std::string_view kSearchingRules = R"(
  Constraint IsMarked(x: Value) { op<t.mark>(x, _: Value); }
  Constraint IsUsedAsKey(x: Value) { op<>(_: Value, x) {key}; }
  Pattern { not IsMarked(x: Value); replace op<t.a>(x, y: Value) with op<t.mark>(x, y); }
  Pattern { not IsUsedAsKey(x: Value); replace op<t.b>(x, y: Value) with op<t.c>(y, x) {key}; }
  Pattern {
    let mark = op<t.mark>(x: Value, _: Value);
    let root = op<t.c>(x, y: Value);
    rewrite root with { replace root with y; replace mark with x; };
  }
  Pattern {
    let other = op<t.d>(x: Value, y: Value);
    let root = op<t.a>(x, y);
    rewrite root with { replace other with x; replace root with op<t.b>(y, x); };
  })";

/// Three values have hundreds of uses.
std::string makeCrowdedBlock(std::mt19937& random) {
  constexpr uint32_t kShared = 3;
  constexpr const char* kNames[] = {"a", "b", "c", "d", "mark", "other"};
  std::string text;
  for (uint32_t i = 0; i < kShared; ++i)
    text += fmt::format(R"(%{} = "t.source"() : () -> i8 )", i);
  for (uint32_t i = kShared; i < 400; ++i) {
    const auto pick = [&] { return random() % (random() % 4 != 0 ? kShared : i); };
    const auto first = pick();
    text += fmt::format(R"(%{} = "t.{}"(%{}, %{}) : (i8, i8) -> i8 )", i,
                        kNames[random() % std::size(kNames)], first, pick());
  }
  return text;
}

/// Asks a matcher that has no index.
struct SecondOpinion : Rewriter::Listener {
  explicit SecondOpinion(const PatternSet& patterns) : applicator(patterns) {}

  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override {
    CHECK_EQ(applicator.findBest(op), pattern);
    ++numRewrites;
  }

  PatternApplicator applicator;
  size_t numRewrites = 0;
};

TEST_CASE("a search through the index of users finds what one through the uses does") {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Fixture f;
    f.load(kSearchingRules);
    f.parse(makeCrowdedBlock(random));
    SecondOpinion opinion(f.patterns);
    REQUIRE_EQ(errorOf(applyPatternsGreedily(
                   *f.module, f.patterns,
                   {.topDown = seed % 2 == 0, .maxIterations = 1000, .listener = &opinion})),
               "");
    CHECK_GT(opinion.numRewrites, 50);
    ir::walkPreOrder(*f.module,
                     [&](ir::Operation& op) { CHECK(!opinion.applicator.findBest(&op)); });
  }
}

std::string makeNest(std::mt19937& random, uint32_t depth) {
  std::string text;
  for (auto count = random() % 5; count != 0; --count) {
    if (depth != 0 && random() % 2 == 0) {
      const std::string first = makeNest(random, depth - 1);
      text += fmt::format("scf.if %c {{ {} }} else {{ {} }}\n", first, makeNest(random, depth - 1));
    } else {
      text += random() % 3 == 0 ? "\"t.effect\"() : () -> ()\n" : "arith.andi %c, %c : i1\n";
    }
  }
  return text;
}

TEST_CASE("remembering where an effect was does not change what is dead") {
  size_t numDeadLoops = 0;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Fixture f;
    f.parse(R"(%c = "t.source"() : () -> i1 )" + makeNest(random, 4));
    DeadCodeFinder finder;
    while (true) {
      std::vector<ir::Operation*> leaves;
      ir::walkPreOrder(*f.module, [&](ir::Operation& op) {
        REQUIRE_EQ(finder.isDead(op), ir::isTriviallyDead(op));
        numDeadLoops += op.getNumRegions() != 0 && ir::isTriviallyDead(op) ? 1 : 0;
        if (op.getName().str() == "t.effect") leaves.push_back(&op);
      });
      if (leaves.empty()) break;
      ir::Operation* erased = leaves[random() % leaves.size()];
      finder.forget(*erased);
      erased->erase();
    }
  }
  CHECK_GT(numDeadLoops, 100);
}

}  // namespace
}  // namespace pdlvm::test
