#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "pdlvm/bytecode/instruction_set.h"
#include "pdlvm/engine/vm/jump_table.h"
#include "pdlvm/engine/vm/linked_unit.h"

/// The interpreter's loop. It decodes each instruction as the instruction table describes it, and
/// calls the machine's member `on<Name>` with typed operands:
///
/// - a pure instruction's handler returns nothing;
/// - a check's is not passed its `else`, and returns whether it holds;
/// - any other returns the Target to go to. If the instruction can go on, the next one's address
///   is passed last.

namespace pdlvm::vm {

using Target = const Cell*;

/// A target that ends the function.
inline constexpr Cell kStop[] = {static_cast<Cell>(bytecode::Opcode::kFinalize)};

/// A register to write.
class Out {
 public:
  explicit Out(Word* slot) : slot_(slot) {}

  template <Handle T>
  void set(T handle) const {
    *slot_ = toWord(handle);
  }
  Word* slot() const { return slot_; }

 private:
  Word* slot_;
};

namespace detail {

using bytecode::Opcode;
using bytecode::Role;

template <class H, bytecode::KindSet Kinds>
auto typedRegister(Word word) {
  using enum bytecode::Kind;
  if constexpr (Kinds == setOf(kOperation)) {
    return fromWord<typename H::Operation>(word);
  } else if constexpr (Kinds == setOf(kValue)) {
    return fromWord<typename H::Value>(word);
  } else if constexpr (Kinds == setOf(kType)) {
    return fromWord<typename H::Type>(word);
  } else if constexpr (Kinds == setOf(kAttribute)) {
    return fromWord<typename H::Attribute>(word);
  } else if constexpr ((Kinds & bytecode::kAnySingle) == 0) {
    return fromWord<const Range*>(word);
  } else {
    return word;
  }
}

template <class T>
[[gnu::always_inline]] inline T take(const Cell*& pc) {
  return fromWord<T>(readWord(std::exchange(pc, pc + kCellsPerWord)));
}

/// Constants stay words, since most are only compared.
template <class H, Opcode Op, size_t Index>
[[gnu::always_inline]] inline auto decode(const Cell*& pc, const Cell* code, Word* registers) {
  constexpr bytecode::Operand kOperand = infoOf(Op).operands()[Index];
  constexpr Role kRole = kOperand.first.role;
  if constexpr (kOperand.second.role == Role::kTarget && kRole != Role::kTypeList) {
    return JumpTable(pc);
  } else if constexpr (kOperand.isList && kRole == Role::kOpName) {
    const Cells cells(pc + 1, *pc * Constants::kStride);
    pc += 1 + cells.size();
    return Constants(cells);
  } else if constexpr (kOperand.isList) {
    constexpr bool kHasPairs = kOperand.entryWords() == 2;
    const Cells cells(pc + 1, *pc * (kHasPairs ? Pairs::kStride : 1));
    pc += 1 + cells.size();
    return std::conditional_t<kHasPairs, Pairs, Cells>(cells);
  } else if constexpr (kRole == Role::kIn) {
    return typedRegister<H, kOperand.first.kinds>(registers[*pc++]);
  } else if constexpr (kRole == Role::kOut) {
    return Out(registers + *pc++);
  } else if constexpr (kRole == Role::kNumber) {
    return *pc++;
  } else if constexpr (kRole == Role::kTarget) {
    return code + *pc++;
  } else if constexpr (kRole == Role::kTypeList) {
    return take<const Range*>(pc);
  } else if constexpr (kRole == Role::kImport) {
    return take<const LinkedHook*>(pc);
  } else if constexpr (kRole == Role::kPattern) {
    return Recording(std::exchange(pc, pc + Recording::kNumCells));
  } else {
    return take<Word>(pc);
  }
}

constexpr bool isCheck(const bytecode::InstructionInfo& info) {
  return !info.has(bytecode::kEnds) && info.operands().back().name == "else";
}

/// Decodes the operands from `Index` on, left to right, and runs the handler.
template <class H, Opcode Op, size_t Index = 0, class Handler, class... Operands>
[[gnu::always_inline]] inline Target step(const Cell* pc, const Cell* code, Word* registers,
                                          Handler handler, Operands... operands) {
  constexpr const bytecode::InstructionInfo& kInfo = infoOf(Op);
  if constexpr (Index < kInfo.numOperands - (isCheck(kInfo) ? 1 : 0)) {
    const auto operand = decode<H, Op, Index>(pc, code, registers);
    return step<H, Op, Index + 1>(pc, code, registers, handler, operands..., operand);
  } else if constexpr (isCheck(kInfo)) {
    return handler(operands...) ? pc + 1 : code + *pc;
  } else if constexpr (kInfo.has(bytecode::kEnds)) {
    return handler(operands...);
  } else if constexpr (kInfo.has(bytecode::kPure)) {
    handler(operands...);
    return pc;
  } else {
    return handler(operands..., pc);
  }
}

}  // namespace detail

/// Runs the verified function at `code`, from `pc` until it finalizes. Each instruction ends in a
/// jump of its own to the next one's code, which gives the branch predictor one history for each.
template <class H, class Machine>
void dispatch(Machine& machine, const Cell* pc, const Cell* code, Word* registers) {
  using bytecode::Opcode;
#define PDLVM_LABEL(name, ...) &&run##name,
  static const void* const kLabels[] = {PDLVM_INSTRUCTIONS(PDLVM_LABEL)};
#undef PDLVM_LABEL

  goto* kLabels[*pc];
#define PDLVM_CASE(name, ...)                                                                    \
  run##name : if constexpr (Opcode::k##name == Opcode::kFinalize) { return; }                    \
  else if constexpr (infoOf(Opcode::k##name).has(Machine::kForbidden)) {                         \
    __builtin_unreachable();                                                                     \
  }                                                                                              \
  else {                                                                                         \
    pc = detail::step<H, Opcode::k##name>(pc + 1, code, registers,                               \
                                          [&](auto... operands) __attribute__((always_inline)) { \
                                            return machine.on##name(operands...);                \
                                          });                                                    \
    goto* kLabels[*pc];                                                                          \
  }
  PDLVM_INSTRUCTIONS(PDLVM_CASE)
#undef PDLVM_CASE
}

}  // namespace pdlvm::vm
