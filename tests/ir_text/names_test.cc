#include <doctest/doctest.h>
#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <map>
#include <random>
#include <string>

#include "pdlvm/ir/text/name_table.h"
#include "pdlvm/ir/text/text_buffer.h"

namespace pdlvm::ir {
namespace {

TEST_CASE("each name keeps a binding of its own, however it is numbered") {
  constexpr std::array kStems = {"", "arg", "c", "cst_", "0", "x0", "a", "b", "d", "e_", "f.", "g"};
  constexpr std::array<uint64_t, 5> kBounds = {3, 900, 3000, 100'000, UINT64_MAX};
  for (uint64_t seed = 0; seed < 20; ++seed) {
    std::mt19937_64 random(seed);
    NameTable<size_t> table("arg", 200'000);
    std::map<std::string, size_t> expected;
    for (int i = 0; i < 500; ++i) {
      std::string name = kStems[random() % kStems.size()];
      if (name.empty() || random() % 10 != 0)
        name += std::to_string(random() % kBounds[random() % kBounds.size()]);
      const auto [entry, isNew] = expected.try_emplace(name, expected.size() + 1);
      const size_t* found = table.find(entry->first);
      REQUIRE((found != nullptr ? *found : 0) == (isNew ? 0 : entry->second));
      table[table.idOf(entry->first)] = entry->second;
    }
    for (const auto& [name, binding] : expected) REQUIRE(table[table.idOf(name)] == binding);
  }
}

TEST_CASE("a value's number is written as any other") {
  for (const uint32_t number : {0U, 9U, 10U, 99U, 100U, 999U, 1000U, 1007U, 20'050U, UINT32_MAX}) {
    TextBuffer text;
    text.appendOrdinal(number);
    text.append('.');
    CHECK(text.view() == fmt::format("{}.", number));
  }
}

}  // namespace
}  // namespace pdlvm::ir
