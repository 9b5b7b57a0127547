#include "pdlvm/bytecode/emit/allocate.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pdlvm::bytecode {
namespace {

/// For each value, the last line at which it is live. All jumps go forward, so a value lives from
/// its write to its last read, and on to the end of any loop that reads it from outside.
std::vector<size_t> findDeaths(const Listing& listing) {
  std::vector<size_t> lineOfLabel(listing.numLabels);
  for (size_t i = 0; i < listing.lines.size(); ++i) {
    if (listing.lines[i].isLabel()) lineOfLabel[listing.lines[i].labelId()] = i;
  }

  std::vector<size_t> deaths(listing.registers.size());
  std::vector<size_t> loopDepthAtWrite(listing.registers.size());
  std::vector<size_t> loopEnds;
  for (size_t i = 0; i < listing.lines.size(); ++i) {
    const Line& line = listing.lines[i];
    if (!loopEnds.empty() && loopEnds.back() == i) loopEnds.pop_back();
    line.forEach(Role::kIn, [&](uint32_t value) {
      const size_t depth = loopDepthAtWrite[value];
      deaths[value] = std::max(deaths[value], depth < loopEnds.size() ? loopEnds[depth] : i);
    });
    if (line.has(kLoops)) loopEnds.push_back(lineOfLabel[line.loopEnd()]);
    line.forEach(Role::kOut, [&](uint32_t value) {
      deaths[value] = i;
      loopDepthAtWrite[value] = loopEnds.size();
    });
  }
  return deaths;
}

}  // namespace

void allocateRegisters(Listing& listing) {
  const std::vector<size_t> deaths = findDeaths(listing);
  std::vector<uint32_t> byDeath(listing.registers.size());
  std::iota(byDeath.begin(), byDeath.end(), 0);
  std::ranges::stable_sort(byDeath, {}, [&](uint32_t value) { return deaths[value]; });

  std::vector<Kind> registers;
  std::array<std::vector<uint32_t>, kNumKinds> spare;
  std::vector<uint32_t> registerOf(listing.registers.size());
  const auto spareFor = [&](uint32_t value) -> std::vector<uint32_t>& {
    return spare[static_cast<size_t>(listing.registers[value])];
  };
  const auto assign = [&](uint32_t value) {
    std::vector<uint32_t>& free = spareFor(value);
    if (free.empty()) {
      free.push_back(static_cast<uint32_t>(registers.size()));
      registers.push_back(listing.registers[value]);
    }
    registerOf[value] = free.back();
    free.pop_back();
  };

  std::vector<bool> isAssigned(listing.registers.size());
  for (uint32_t argument = 0; argument < listing.numArguments; ++argument) {
    assign(argument);
    isAssigned[argument] = true;
  }
  auto nextToDie = byDeath.begin();
  for (size_t i = 0; i < listing.lines.size(); ++i) {
    Line& line = listing.lines[i];
    line.forEach(Role::kIn, [&](uint32_t& value) { value = registerOf[value]; });
    line.forEach(Role::kOut, [&](uint32_t& value) {
      assign(value);
      isAssigned[value] = true;
      value = registerOf[value];
    });
    for (; nextToDie != byDeath.end() && deaths[*nextToDie] == i; ++nextToDie) {
      // A value whose line was fused away has no register to give back.
      if (isAssigned[*nextToDie]) spareFor(*nextToDie).push_back(registerOf[*nextToDie]);
    }
  }
  listing.registers = std::move(registers);
}

}  // namespace pdlvm::bytecode
