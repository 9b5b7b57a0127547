#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/bytecode/instruction_set.h"

namespace pdlvm::bytecode {

/// The sequence that a `kFused` instruction stands for, as the instruction table spells it.
struct Fusion {
  static constexpr size_t kMaxVariables = 8;

  /// The first variables are the fused instruction's operands. The rest are registers between
  /// steps.
  struct Argument {
    bool isVariable;
    /// The variable's index, or else the operand's word.
    uint32_t value;
  };

  struct Step {
    Opcode opcode;
    /// One for each operand.
    std::vector<Argument> arguments;
  };

  /// Whether the step only computes a register for a later one. Such a read may stand anywhere
  /// earlier, and have other users. Any other step stands directly before the last.
  bool isRead(const Step& step) const {
    return infoOf(step.opcode).has(kPure) &&
           step.arguments.front().value >= infoOf(fused).numOperands;
  }

  Opcode fused;
  std::vector<Step> steps;
};

std::span<const Fusion> fusionsEndingIn(Opcode last);

}  // namespace pdlvm::bytecode
