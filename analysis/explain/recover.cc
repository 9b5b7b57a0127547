#include "pdlvm/analysis/explain/recover.h"

#include <utility>

#include "pdlvm/analysis/explain/symbolic_machine.h"
#include "pdlvm/bytecode/control_flow.h"
#include "pdlvm/bytecode/decode.h"

namespace pdlvm::explain {
namespace {

/// By offset in the code.
struct Dominators {
  explicit Dominators(std::span<const uint32_t> code) : numWaysIn(code.size()), joins(code.size()) {
    // Jumps only go forward, so an instruction's dominator is final once it is reached, and of two
    // instructions only the earlier can dominate the other.
    std::vector<uint32_t> parent(code.size());
    for (uint32_t at = 0; at < code.size(); at += bytecode::instructionSize(code.subspan(at))) {
      if (numWaysIn[at] > 1) joins[parent[at]].push_back(at);
      for (const bytecode::Edge& edge : bytecode::edgesFrom(code, at)) {
        uint32_t common = numWaysIn[edge.target]++ == 0 ? at : parent[edge.target];
        for (uint32_t other = at; other != common;) {
          uint32_t& later = other > common ? other : common;
          later = parent[later];
        }
        parent[edge.target] = common;
      }
    }
  }

  std::vector<uint32_t> numWaysIn;
  /// The instructions with several ways in that this one immediately dominates.
  std::vector<std::vector<uint32_t>> joins;
};

/// A node of the dominator tree, with the state of the walk at its parent.
struct Visit {
  uint32_t offset = 0;
  size_t numWrites = 0;
  size_t numTests = 0;
  /// What the edge from the parent requires, if it is the only way in.
  std::vector<matcher::Test> entryTests;
};

}  // namespace

std::vector<std::vector<matcher::Test>> recoverTests(const bytecode::Unit& unit,
                                                     ir::Context& context,
                                                     matcher::Questions& questions) {
  const std::span<const uint32_t> code = unit.matcher.code;
  const Dominators dominators(code);
  SymbolicMachine machine(unit, context, questions);
  std::vector<std::vector<matcher::Test>> recovered(unit.patterns.size());
  std::vector<bool> isRecorded(unit.patterns.size());
  std::vector<matcher::Test> path;

  for (std::vector<Visit> pending(1); !pending.empty();) {
    const Visit visit = std::move(pending.back());
    pending.pop_back();
    machine.undoWritesAfter(visit.numWrites);
    path.resize(visit.numTests);
    path.insert(path.end(), visit.entryTests.begin(), visit.entryTests.end());

    const uint32_t* words = &code[visit.offset];
    if (bytecode::opcodeOf(words) == bytecode::Opcode::kRecord) {
      // With two records, a pattern needs the checks of neither.
      const uint32_t pattern = words[1];
      recovered[pattern] = isRecorded[pattern] ? std::vector<matcher::Test>() : path;
      isRecorded[pattern] = true;
    }

    const size_t firstChild = pending.size();
    for (const uint32_t join : dominators.joins[visit.offset]) pending.push_back({join});
    for (const bytecode::Edge& edge : bytecode::edgesFrom(code, visit.offset)) {
      if (dominators.numWaysIn[edge.target] != 1) continue;
      pending.push_back({.offset = edge.target, .entryTests = machine.testsFor(words, edge)});
    }
    machine.write(words);
    for (Visit& child : std::span(pending).subspan(firstChild)) {
      child.numWrites = machine.numWrites();
      child.numTests = path.size();
    }
  }
  return recovered;
}

}  // namespace pdlvm::explain
