#include "pdlvm/engine/vm/jump_table.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "pdlvm/support/hash.h"

namespace pdlvm::vm {
namespace {

TEST_CASE("a jump table agrees with a map, for close keys and for scattered ones") {
  constexpr uint32_t kFallback = 999'999;
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed): the test is reproducible.
  for (const Word spread : {Word{4}, Word{200}, Word{3000}, Word{1} << 40U}) {
    for (uint32_t size = 0; size < 100; ++size) {
      std::vector<JumpTable::Case> cases;
      std::map<Word, uint32_t> expected;
      for (uint32_t target = 0; target < size; ++target) {
        cases.push_back({random() % spread, target});
        expected.emplace(cases.back().key, target);
      }
      for (const Word miss : {Word{0}, ~Word{0}, spread, random() % spread, random() % spread}) {
        expected.emplace(miss, kFallback);
      }
      std::vector<Cell> code;
      JumpTable::append(code, cases, kFallback);
      const JumpTable table(code.data());
      for (const auto& [key, target] : expected) REQUIRE_EQ(table.lookUp(key), target);
    }
  }
}

TEST_CASE("keys that are chosen to collide do not make a jump table slow") {
  // Multiples of the inverse of the first multiplier all get the first slot. Placing them there
  // would take 10^11 steps.
  Word inverse = scatter(1);
  for (int round = 0; round < 5; ++round) inverse *= 2 - scatter(inverse);
  REQUIRE_EQ(scatter(inverse), 1);
  std::vector<JumpTable::Case> cases;
  for (uint32_t target = 1; target <= 500'000; ++target)
    cases.push_back({target * inverse, target});

  std::vector<Cell> code;
  JumpTable::append(code, cases, 0);
  const JumpTable table(code.data());
  CHECK(
      std::ranges::all_of(cases, [&](auto each) { return table.lookUp(each.key) == each.target; }));
  CHECK_EQ(table.lookUp(2), 0);
}

}  // namespace
}  // namespace pdlvm::vm
