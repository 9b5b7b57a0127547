#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "pdlvm/frontend/pdl/arborescence.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::pdl {
namespace {

using test::errorOf;
using test::tryCompile;

/// The cost of giving each node but the root the edge `incoming[node]`; SIZE_MAX for no tree.
size_t costOfTree(std::span<const Edge> edges, std::span<const size_t> incoming, size_t root) {
  size_t cost = 0;
  for (size_t node = 0; node < incoming.size(); ++node) {
    size_t at = node;
    for (size_t steps = 0; at != root; at = edges[incoming[at]].from) {
      if (edges[incoming[at]].to != at || ++steps > incoming.size()) return SIZE_MAX;
    }
    if (node != root) cost += edges[incoming[node]].cost;
  }
  return cost;
}

TEST_CASE("the cheapest tree is as cheap as any that brute force finds") {
  constexpr size_t kNodes = 5;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test is reproducible.
  for (int round = 0; round < 200; ++round) {
    std::vector<Edge> edges(kNodes * kNodes);
    for (size_t i = 0; i < edges.size(); ++i) edges[i] = {i % kNodes, i / kNodes, random() % 9};
    const size_t root = random() % kNodes;

    size_t cheapest = SIZE_MAX;
    std::vector<size_t> incoming(kNodes);
    for (size_t choice = 0; choice < kNodes * kNodes * kNodes * kNodes; ++choice) {
      for (size_t node = 0, rest = choice; node < kNodes; ++node) {
        if (node != root)
          incoming[node] = (node * kNodes) + (std::exchange(rest, rest / kNodes) % kNodes);
      }
      cheapest = std::min(cheapest, costOfTree(edges, incoming, root));
    }
    REQUIRE_EQ(costOfTree(edges, findCheapestTree(kNodes, root, edges), root), cheapest);
  }
}

/// Patterns that all have one root, and each test an attribute that no other does.
std::string unsharedPatterns(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += fmt::format(R"(pdl.pattern : benefit(1) {{ %a = attribute = 1
        %root = operation "t.x" {{"k{}" = %a}} rewrite %root {{ erase %root }} }})",
                        i);
  }
  return text;
}

TEST_CASE("code grows linearly even where patterns share nothing, and registers not at all") {
  const bytecode::Function small = test::compile(unsharedPatterns(50)).units[0].matcher;
  const bytecode::Function large = test::compile(unsharedPatterns(500)).units[0].matcher;
  CHECK_LE(large.code.size(), 10 * small.code.size());
  CHECK_EQ(large.registers.size(), 1);
}

TEST_CASE_FIXTURE(test::Fixture, "large patterns that differ in one test are told apart") {
  std::string wanted;
  std::string present;
  for (int i = 0; i < 200; ++i) {
    wanted += fmt::format(R"("k{}" = %one, )", i);
    present += fmt::format("k{} = 1, ", i);
  }
  std::string source;
  for (const int last : {2, 3}) {
    source +=
        fmt::format(R"(pdl.pattern : benefit(1) {{ %one = attribute = 1 %last = attribute = {0}
        %root = operation "t.x" {{{1} "last" = %last}}
        rewrite %root {{ %new = operation "t.y{0}" erase %root }} }})",
                    last, wanted);
  }
  load(source);
  parse(fmt::format(R"("t.x"() {{{0} last = 3}} : () -> () "t.x"() {{{0} last = 2}} : () -> ()
                       "t.x"() {{{1} last = 2}} : () -> ())",
                    present, present.substr(8)));
  CHECK_EQ(rewrite(), "t.y3 t.y2 t.x");
}

/// One pattern with a chain of `length` operations, rooted at its first or its last.
std::string chain(int length, int root) {
  std::string text = R"(pdl.pattern : benefit(1) { %t = type %r0 = operand )";
  for (int i = 0; i < length; ++i) {
    text += fmt::format(R"(%o{0} = operation "t.x"(%r{0} : !pdl.value) -> (%t : !pdl.type) )", i);
    if (i + 1 < length) text += fmt::format("%r{} = result 0 of %o{} ", i + 1, i);
  }
  return text + fmt::format(R"(rewrite %o{} with "r"(%o{} : !pdl.operation) }})", root, length - 1);
}

TEST_CASE("the size of a pattern is limited") {
  CHECK_EQ(errorOf(tryCompile(chain(1000, 999))), "");
  CHECK_EQ(errorOf(tryCompile(chain(1001, 1000))),
           "1: 'pdl.pattern' op matches more than 1000 operations");
  CHECK_EQ(errorOf(tryCompile(chain(65, 0))), "");
  CHECK_EQ(errorOf(tryCompile(chain(66, 0))),
           "1: 'pdl.pattern' op needs more than 64 steps up to a user");
}

}  // namespace
}  // namespace pdlvm::pdl
