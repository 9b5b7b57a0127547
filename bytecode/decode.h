#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "pdlvm/bytecode/instruction_set.h"

/// Takes instructions apart as the table says. `words` points at an instruction's opcode.

namespace pdlvm::bytecode {

constexpr Opcode opcodeOf(const uint32_t* words) { return static_cast<Opcode>(*words); }

/// The number of words in the instruction at the start of `code`. Zero if it does not fit.
constexpr size_t instructionSize(const InstructionInfo& info, std::span<const uint32_t> code) {
  if (!info.hasList) return info.numOperands < code.size() ? info.numOperands + 1 : 0;
  uint64_t size = 1;
  for (const Operand& operand : info.operands()) {
    if (size >= code.size()) return 0;
    size += 1 + (operand.isList ? uint64_t{code[size]} * operand.entryWords() : 0);
  }
  return size <= code.size() ? size : 0;
}

/// The same, for `code` that is not empty, and also zero if the opcode is unknown. So this is safe
/// on any input.
constexpr size_t instructionSize(std::span<const uint32_t> code) {
  if (code.front() >= kInstructions.size()) return 0;
  return instructionSize(infoOf(opcodeOf(code.data())), code);
}

/// Calls `visit(offset, words)` for each instruction of verified code.
template <class Code, class Visit>
void forEachInstruction(Code& code, Visit visit) {
  for (size_t at = 0; at < code.size(); at += instructionSize(std::span(code).subspan(at))) {
    visit(static_cast<uint32_t>(at), &code[at]);
  }
}

namespace detail {

/// Returns the word after the operand.
template <class Word, class Visit>
constexpr Word* visitOperand(const Operand& operand, Word* words, Visit& visit) {
  const size_t size = operand.isList ? size_t{*words++} * operand.entryWords() : 1;
  visit(operand, std::span<Word>(words, size));
  return words + size;
}

template <class Visit>
constexpr auto fieldByField(Visit& visit) {
  return [&visit](const Operand& operand, auto entries) {
    for (size_t i = 0; i < entries.size(); i += operand.entryWords()) {
      visit(operand.first, entries[i]);
      if (operand.entryWords() == 2) visit(operand.second, entries[i + 1]);
    }
  };
}

template <Opcode Op, class Visit, size_t... Index>
const uint32_t* visitOperands(const uint32_t* words, [[maybe_unused]] Visit& visit,
                              std::index_sequence<Index...> /*indices*/) {
  ((words = visitOperand(kInstructions[static_cast<size_t>(Op)].storage[Index], words, visit)),
   ...);
  return words;
}

}  // namespace detail

/// Calls `visit(operand, words)` for each operand, with its word or its list's entries.
template <class Word, class Visit>
constexpr void forEachOperand(Word* words, Visit visit) {
  for (const Operand& operand : infoOf(opcodeOf(words++)).operands()) {
    words = detail::visitOperand(operand, words, visit);
  }
}

/// Calls `visit(field, word)` for each word that is neither the opcode nor the count of a list.
template <class Word, class Visit>
constexpr void forEachField(Word* words, Visit visit) {
  if (const InstructionInfo& info = infoOf(opcodeOf(words)); !info.hasList) {
    for (const Operand& operand : info.operands()) visit(operand.first, *++words);
    return;
  }
  forEachOperand(words, detail::fieldByField(visit));
}

/// Calls `visit.template operator()<Op>()` for this opcode. That makes a copy of `visit` for each
/// instruction, in which all that it asks of the table is a constant. It is much code, so it is for
/// loading only.
template <class Visit>
[[gnu::flatten]] auto withOpcode(Opcode opcode, Visit visit) {
  switch (opcode) {
#define PDLVM_VISIT(name, ...) \
  case Opcode::k##name:        \
    return visit.template operator()<Opcode::k##name>();
    PDLVM_INSTRUCTIONS(PDLVM_VISIT)
#undef PDLVM_VISIT
  }
  __builtin_unreachable();
}

/// These two are for an instruction whose opcode is known. They return the next instruction.
template <Opcode Op, class Visit>
const uint32_t* forEachOperandOf(const uint32_t* words, Visit visit) {
  return detail::visitOperands<Op>(words + 1, visit,
                                   std::make_index_sequence<infoOf(Op).numOperands>());
}
template <Opcode Op, class Visit>
const uint32_t* forEachFieldOf(const uint32_t* words, Visit visit) {
  return forEachOperandOf<Op>(words, detail::fieldByField(visit));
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
