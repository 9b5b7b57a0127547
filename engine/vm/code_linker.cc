#include "pdlvm/engine/vm/code_linker.h"

#include <algorithm>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/support/pages.h"

namespace pdlvm::vm {

using bytecode::Role;

CodeLinker::CodeLinker(const bytecode::Unit& unit, const HostTables& tables, LinkedUnit& linked)
    : tables_(tables),
      linked_(linked),
      code_(linked.code),
      records_(unit.patterns.size(), kNoRecord) {
  for (const std::vector<uint32_t>& types : unit.typeLists) {
    typeLists_.push_back(toWord(lookUpAll(linked.arena, types, tables.types)));
  }
  ranks_.reserve(unit.patterns.size());
  for (const LinkedPattern& pattern : linked.patterns) ranks_.push_back(pattern.rank);
  size_t numWords = unit.matcher.code.size();
  for (const bytecode::Function& rewriter : unit.rewriters) numWords += rewriter.code.size();
  // Linked code is usually a third longer, and seldom twice as long.
  code_.reserve(numWords * 2);
  populatePages(code_.data(), numWords * sizeof(Cell) * 4 / 3);
}

size_t CodeLinker::link(const bytecode::Function& function) {
  const std::span<const uint32_t> words = function.code;
  function_ = &function;
  start_ = code_.size();
  targets_.clear();
  numbers_.reset(words.size());
  offsets_.clear();
  // Memory that is never used costs nothing, whereas growing touches twice what is.
  offsets_.reserve(words.size());
  for (const uint32_t* next = words.data(); next != words.data() + words.size();) {
    const uint32_t* instruction = next;
    numbers_.add(instruction - words.data());
    offsets_.push_back(here());
    code_.push_back(*instruction);
    next = bytecode::withOpcode(bytecode::opcodeOf(instruction), [&]<bytecode::Opcode Op> {
      return bytecode::forEachOperandOf<Op>(instruction, [&](const auto& operand, auto entries) {
        linkOperand(instruction, operand, entries);
      });
    });
  }
  for (const auto [offset, size] : targets_) {
    for (Cell& target : std::span(code_).subspan(start_ + offset, size)) {
      target = offsets_[numbers_.at(target)];
    }
  }
  return start_;
}

void CodeLinker::linkOperand(const uint32_t* instruction, const bytecode::Operand& operand,
                             std::span<const uint32_t> words) {
  if (operand.second.role == Role::kTarget && operand.first.role != Role::kTypeList) {
    linkCases(operand.first.role, words);
    return;
  }
  if (operand.isList) code_.push_back(static_cast<Cell>(words.size() / operand.entryWords()));
  for (size_t i = 0; i < words.size(); i += operand.entryWords()) {
    linkField(instruction, operand.first.role, words[i]);
    if (operand.entryWords() == 2) linkField(instruction, operand.second.role, words[i + 1]);
  }
}

void CodeLinker::linkField(const uint32_t* instruction, Role role, uint32_t word) {
  if (role == Role::kTarget) targets_.push_back({here(), 1});
  if (role <= Role::kTarget) {
    code_.push_back(word);
  } else if (role == Role::kPattern) {
    linkRecording(instruction);
  } else if (role == Role::kOpName &&
             infoOf(bytecode::opcodeOf(instruction)).has(bytecode::kRewriterOnly)) {
    appendWord(code_, tables_.opNames[word]);
  } else {
    appendWord(code_, resolve(role, word));
  }
}

[[gnu::noinline]] void CodeLinker::linkCases(Role role, std::span<const uint32_t> words) {
  cases_.clear();
  for (size_t i = 0; i < words.size(); i += 2) {
    cases_.push_back({resolve(role, words[i]), words[i + 1]});
  }
  // The operand before the cases is `else`.
  const std::span<Cell> targets = JumpTable::append(code_, cases_, code_.back());
  targets_.push_back({static_cast<uint32_t>(targets.data() - &code_[start_]),
                      static_cast<uint32_t>(targets.size())});
}

[[gnu::noinline]] void CodeLinker::linkRecording(const uint32_t* instruction) {
  const uint32_t pattern = instruction[1];
  records_[pattern] = here() - 1;
  bool isPlain = true;
  bytecode::forEachWord(instruction, Role::kIn, [&](uint32_t reg) {
    isPlain = isPlain && reg < Recording::kNumLowRegisters && !isRange(function_->registers[reg]);
  });
  const uint32_t index = linked_.patterns.front().index + pattern;
  Recording::append(code_, &linked_.patterns[pattern], ranks_[pattern], index, isPlain);
}

Word CodeLinker::resolve(Role role, uint32_t index) const {
  switch (role) {
    case Role::kOpName:
      return tables_.opNameKeys[index];
    case Role::kAttributeName:
      return tables_.attributeNames[index];
    case Role::kAttribute:
      return tables_.attributes[index];
    case Role::kType:
      return tables_.types[index];
    case Role::kTypeList:
      return typeLists_[index];
    case Role::kImport:
      return toWord(&linked_.hooks[index]);
    default:
      return index;
  }
}

const Range* lookUpAll(Arena& arena, std::span<const uint32_t> indices,
                       std::span<const Word> table) {
  Range* range = Range::make(arena, indices.size());
  std::ranges::transform(indices, range->words().begin(), [&](uint32_t i) { return table[i]; });
  return range;
}

}  // namespace pdlvm::vm
