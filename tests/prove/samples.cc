#include "tests/prove/samples.h"

#include <fmt/core.h>

#include <utility>

#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::test {
namespace {

std::string spellLow(uint32_t width, uint32_t value) {
  return fmt::format("{:0{}b}", value, width);
}

/// Zero, the least and the greatest finite magnitude, 1, 1.5, 2.5, 3.5 and a little more, the power
/// of two that `i4` just lacks, infinity and NaN; most with either sign.
std::vector<std::string> listFloatBits(prove::Sort sort) {
  const uint32_t numFraction = sort.width - sort.exponentWidth - 1;
  const uint32_t bias = (1U << (sort.exponentWidth - 1)) - 1;
  const auto make = [&](char sign, uint32_t exponent, std::string fraction) {
    fraction.resize(numFraction, '0');
    return sign + spellLow(sort.exponentWidth, exponent) + fraction;
  };
  const std::string last = spellLow(numFraction, 1);
  return {make('0', 0, ""),
          make('1', 0, ""),
          make('0', 0, last),
          make('1', 2 * bias, std::string(numFraction, '1')),
          make('0', bias, ""),
          make('1', bias, "1"),
          make('0', bias + 1, "01"),
          make('1', bias + 1, "11" + last.substr(2)),
          make('0', bias + 3, ""),
          make('1', bias + 3, ""),
          make('0', (2 * bias) + 1, ""),
          make('1', (2 * bias) + 1, ""),
          make('0', (2 * bias) + 1, "1")};
}

std::vector<std::string> listBits(prove::Sort sort) {
  if (sort.isFloat()) return listFloatBits(sort);
  const uint32_t width = sort.width;
  if (width <= 4) {
    std::vector<std::string> all(1U << width);
    for (uint32_t i = 0; i < all.size(); ++i) all[i] = spellLow(width, i);
    return all;
  }
  const std::string ones(width - 1, '1');
  return {spellLow(width, 0),
          spellLow(width, 1),
          spellLow(width, 2),
          spellLow(width, width - 1),
          spellLow(width, width),
          '0' + ones,
          '1' + spellLow(width - 1, 0),
          ones + '0',
          ones + '1'};
}

}  // namespace

ProofFixture::ProofFixture() : solver(*prove::Solver::find("z3", std::chrono::minutes(4))) {
  ir::registerStandardDialects(context);
}

std::vector<ir::Type> ProofFixture::parseTypes(std::initializer_list<const char*> names) {
  std::vector<ir::Type> types;
  for (const char* name : names) types.push_back(*ir::parseType(context, name));
  return types;
}

std::vector<std::vector<ir::Attribute>> ProofFixture::listSamples(std::span<const ir::Type> types) {
  if (types.empty()) return {{}};
  std::vector<std::vector<ir::Attribute>> lists;
  for (const std::vector<ir::Attribute>& start : listSamples(types.first(types.size() - 1))) {
    for (const std::string& bits : listBits(prove::Sort::of(types.back())))
      lists.emplace_back(start).push_back(prove::makeConstant(context, types.back(), bits));
  }
  return lists;
}

}  // namespace pdlvm::test
