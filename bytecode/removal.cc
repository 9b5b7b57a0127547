#include "pdlvm/bytecode/removal.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "pdlvm/bytecode/control_flow.h"
#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/flow_verifier.h"

namespace pdlvm::bytecode {
namespace {

/// The word with this role, in an instruction that has just one.
uint32_t soleWord(const uint32_t* instruction, Role role) {
  uint32_t found = 0;
  forEachWord(instruction, role, [&](uint32_t word) { found = word; });
  return found;
}

/// The ways on from each instruction. From `continue` that is the end of its loop, since a later
/// round records nothing that this one could not.
class Successors {
 public:
  explicit Successors(std::span<const uint32_t> code) : code_(code) {
    std::vector<uint32_t> ends;
    forEachInstruction(code, [&](uint32_t at, const uint32_t* words) {
      while (!ends.empty() && ends.back() <= at) ends.pop_back();
      const Opcode opcode = opcodeOf(words);
      if (infoOf(opcode).has(kLoops)) ends.push_back(soleWord(words, Role::kTarget));
      if (opcode == Opcode::kContinue) loopEnds_[at] = ends.back();
      if (opcode == Opcode::kContinueOuter) loopEnds_[at] = ends[ends.size() - 1 - words[1]];
    });
  }

  std::vector<Edge> of(uint32_t offset) const {
    const auto found = loopEnds_.find(offset);
    if (found == loopEnds_.end()) return edgesFrom(code_, offset);
    return {{Edge::Kind::kLoopEnd, found->second}};
  }

 private:
  std::span<const uint32_t> code_;
  std::map<uint32_t, uint32_t> loopEnds_;
};

/// The patterns whose match hangs on the `check_hook` at `offset`: those that can be recorded after
/// one of its answers, but not after the other, and the first that can be recorded at all. Within
/// one pattern the two ways may join again, as those of `||` do. Hand-written pdl_interp may join
/// them anywhere, so there all that follow count.
std::vector<uint32_t> findDependents(const Unit& unit, const Successors& successors,
                                     uint32_t offset) {
  constexpr unsigned kHolds = 1;
  constexpr unsigned kFails = 2;
  const std::span<const uint32_t> code = unit.matcher.code;
  const bool isHandWritten = !unit.patterns.empty() && unit.patterns.front().size == 0;

  // All edges lead forward, so the first instruction of the frontier has been reached by every way.
  std::map<uint32_t, unsigned> frontier;
  size_t numOneSided = 0;
  const auto reach = [&](uint32_t target, unsigned answers) {
    unsigned& known = frontier[target];
    numOneSided -= known == kHolds || known == kFails ? 1 : 0;
    known |= answers;
    numOneSided += known != (kHolds | kFails) ? 1 : 0;
  };
  for (const Edge& edge : edgesFrom(code, offset)) {
    reach(edge.target, edge.kind == Edge::Kind::kElse && !isHandWritten ? kFails : kHolds);
  }

  std::vector<uint32_t> dependents;
  while (numOneSided != 0 || (dependents.empty() && !frontier.empty())) {
    const auto [at, answers] = *frontier.begin();
    frontier.erase(frontier.begin());
    const bool isOneSided = answers != (kHolds | kFails);
    numOneSided -= isOneSided ? 1 : 0;
    if (opcodeOf(&code[at]) == Opcode::kRecord && (isOneSided || dependents.empty())) {
      dependents.push_back(soleWord(&code[at], Role::kPattern));
    }
    for (const Edge& edge : successors.of(at)) reach(edge.target, answers);
  }
  return dependents;
}

enum class Hooks : bool { kKeep, kPrune };

/// Where control goes at once from an instruction that only serves removed patterns.
std::optional<uint32_t> findBypass(const Unit& unit, const Successors& successors, uint32_t offset,
                                   const std::vector<bool>& isKept, Hooks hooks) {
  const uint32_t* words = &unit.matcher.code[offset];
  bool isNeeded = true;
  if (opcodeOf(words) == Opcode::kRecord) {
    isNeeded = isKept[soleWord(words, Role::kPattern)];
  } else if (opcodeOf(words) == Opcode::kCheckHook && hooks == Hooks::kPrune) {
    isNeeded = std::ranges::any_of(findDependents(unit, successors, offset),
                                   [&](uint32_t pattern) { return isKept[pattern]; });
  }
  return isNeeded ? std::nullopt : std::optional(soleWord(words, Role::kTarget));
}

/// The matcher with jumps in place of those instructions, and without what is then unreachable.
Function pruneMatcher(const Unit& unit, const std::vector<bool>& isKept, Hooks hooks) {
  const std::span<const uint32_t> old = unit.matcher.code;
  const Successors successors(old);
  std::vector<uint32_t> code;
  std::vector<uint32_t> newOffsets(old.size());
  std::vector<bool> isReached(old.size());
  isReached[0] = true;
  forEachInstruction(old, [&](uint32_t at, const uint32_t* words) {
    if (!isReached[at]) return;
    newOffsets[at] = static_cast<uint32_t>(code.size());
    if (const std::optional<uint32_t> target = findBypass(unit, successors, at, isKept, hooks)) {
      code.insert(code.end(), {static_cast<uint32_t>(Opcode::kJump), *target});
      isReached[*target] = true;
      return;
    }
    code.insert(code.end(), words, words + instructionSize(old.subspan(at)));
    for (const Edge& edge : edgesFrom(old, at)) isReached[edge.target] = true;
  });
  forEachInstruction(code, [&](uint32_t, uint32_t* words) {
    forEachWord(words, Role::kTarget, [&](uint32_t& target) { target = newOffsets[target]; });
  });
  return {unit.matcher.registers, unit.matcher.numArguments, std::move(code)};
}

/// Erases the other elements, and gives the new index of each that stays.
template <class T>
std::vector<uint32_t> compact(std::vector<T>& table, const std::vector<bool>& isKept) {
  std::vector<uint32_t> newIndices(table.size());
  std::vector<T> kept;
  for (size_t i = 0; i < table.size(); ++i) {
    newIndices[i] = static_cast<uint32_t>(kept.size());
    if (isKept[i]) kept.push_back(std::move(table[i]));
  }
  table = std::move(kept);
  return newIndices;
}

template <class Visit>
void forEachUse(Unit& unit, Role role, Visit visit) {
  const auto scan = [&](uint32_t, uint32_t* words) { forEachWord(words, role, visit); };
  forEachInstruction(unit.matcher.code, scan);
  for (Function& rewriter : unit.rewriters) forEachInstruction(rewriter.code, scan);
}

void dropUnusedRewriters(Unit& unit) {
  std::vector<bool> isUsed(unit.rewriters.size());
  for (const Pattern& pattern : unit.patterns) isUsed[pattern.rewriter] = true;
  const std::vector<uint32_t> newIndices = compact(unit.rewriters, isUsed);
  for (Pattern& pattern : unit.patterns) pattern.rewriter = newIndices[pattern.rewriter];
}

void dropUnusedImports(Unit& unit) {
  std::vector<bool> isUsed(unit.imports.size());
  forEachUse(unit, Role::kImport, [&](uint32_t hook) { isUsed[hook] = true; });
  const std::vector<uint32_t> newIndices = compact(unit.imports, isUsed);
  forEachUse(unit, Role::kImport, [&](uint32_t& hook) { hook = newIndices[hook]; });
}

bool hasValidFlow(const Function& function) {
  InstructionNumbers numbers;
  numbers.reset(function.code.size());
  forEachInstruction(function.code, [&](uint32_t at, const uint32_t*) { numbers.add(at); });
  return !FlowVerifier().check(function, numbers);
}

}  // namespace

std::vector<std::vector<uint32_t>> findCallers(const Unit& unit) {
  std::vector<std::vector<uint32_t>> callers(unit.imports.size());
  const Successors successors(unit.matcher.code);
  forEachInstruction(unit.matcher.code, [&](uint32_t at, const uint32_t* words) {
    forEachWord(words, Role::kImport, [&](uint32_t hook) {
      std::ranges::copy(findDependents(unit, successors, at), std::back_inserter(callers[hook]));
    });
  });
  for (uint32_t index = 0; index < unit.patterns.size(); ++index) {
    const Function& rewriter = unit.rewriters[unit.patterns[index].rewriter];
    forEachInstruction(rewriter.code, [&](uint32_t, const uint32_t* words) {
      forEachWord(words, Role::kImport, [&](uint32_t hook) { callers[hook].push_back(index); });
    });
  }
  return callers;
}

void keepPatterns(Unit& unit, const std::vector<bool>& isKept) {
  if (std::ranges::count(isKept, false) == 0) return;
  Function matcher = pruneMatcher(unit, isKept, Hooks::kPrune);
  // Hand-written pdl_interp may read the results of a constraint that has failed.
  if (!hasValidFlow(matcher)) matcher = pruneMatcher(unit, isKept, Hooks::kKeep);
  unit.matcher = std::move(matcher);
  if (unit.debugIndices.empty()) {
    unit.debugIndices.resize(unit.patterns.size());
    std::iota(unit.debugIndices.begin(), unit.debugIndices.end(), 0);
  }
  compact(unit.debugIndices, isKept);
  const std::vector<uint32_t> newIndices = compact(unit.patterns, isKept);
  if (unit.patterns.empty()) unit.debugSection.clear();
  forEachUse(unit, Role::kPattern, [&](uint32_t& pattern) { pattern = newIndices[pattern]; });
  dropUnusedRewriters(unit);
  dropUnusedImports(unit);
}

}  // namespace pdlvm::bytecode
