#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "bytecode/instruction_set.h"

/// Takes instructions apart as the table says. `words` points at an instruction's opcode.

namespace pdlvm::bytecode {

constexpr Opcode opcodeOf(const uint32_t* words) { return static_cast<Opcode>(*words); }

/// The number of words in the instruction at the start of `code`, which is not empty. Zero if its
/// opcode is unknown or it does not fit, so this is safe on any input.
constexpr size_t instructionSize(std::span<const uint32_t> code) {
  if (code.front() >= kInstructions.size()) return 0;
  const InstructionInfo& info = infoOf(opcodeOf(code.data()));
  if (!info.hasList) return info.numOperands < code.size() ? info.numOperands + 1 : 0;
  uint64_t size = 1;
  for (const Operand& operand : info.operands()) {
    if (size >= code.size()) return 0;
    size += 1 + (operand.isList ? uint64_t{code[size]} * operand.entryWords() : 0);
  }
  return size <= code.size() ? size : 0;
}

/// Calls `visit(operand, words)` for each operand, with its word or its list's entries.
template <class Word, class Visit>
constexpr void forEachOperand(Word* words, Visit visit) {
  for (const Operand& operand : infoOf(opcodeOf(words++)).operands()) {
    const size_t size = operand.isList ? size_t{*words++} * operand.entryWords() : 1;
    visit(operand, std::span<Word>(words, size));
    words += size;
  }
}

/// Calls `visit(field, word)` for each word that is neither the opcode nor the count of a list.
template <class Word, class Visit>
constexpr void forEachField(Word* words, Visit visit) {
  if (const InstructionInfo& info = infoOf(opcodeOf(words)); !info.hasList) {
    for (const Operand& operand : info.operands()) visit(operand.first, *++words);
    return;
  }
  forEachOperand(words, [&](const Operand& operand, std::span<Word> entries) {
    const size_t secondMask = operand.entryWords() - 1;
    for (size_t i = 0; i < entries.size(); ++i) {
      visit((i & secondMask) == 0 ? operand.first : operand.second, entries[i]);
    }
  });
}

/// Calls `visit(word)` for each word with this role.
template <class Word, class Visit>
constexpr void forEachWord(Word* words, Role role, Visit visit) {
  forEachField(words, [&](const Field& field, Word& word) {
    if (field.role == role) visit(word);
  });
}

/// The word of operand number `index`, or its list's entries.
template <class Word>
constexpr std::span<Word> operandWords(Word* words, size_t index) {
  std::span<Word> found;
  size_t position = 0;
  forEachOperand(words, [&](const Operand&, std::span<Word> entries) {
    if (position++ == index) found = entries;
  });
  return found;
}

}  // namespace pdlvm::bytecode
