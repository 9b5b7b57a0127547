#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/bytecode/instruction_numbers.h"
#include "pdlvm/bytecode/operand.h"
#include "pdlvm/engine/vm/jump_table.h"
#include "pdlvm/engine/vm/linker.h"

namespace pdlvm::vm {

/// Turns a unit's functions into cells, as `LinkedFunction` describes them.
class CodeLinker {
 public:
  /// `linked` has its hooks and patterns.
  CodeLinker(const bytecode::Unit& unit, const HostTables& tables, LinkedUnit& linked);

  /// Appends to the unit's code, which may move. Returns where the function starts.
  size_t link(const bytecode::Function& function);

  /// After the matcher: for each pattern, the offset of its last `record`, or `kNoRecord`.
  std::span<const uint32_t> records() const { return records_; }
  static constexpr uint32_t kNoRecord = UINT32_MAX;

 private:
  /// Cells that hold targets, which are offsets into the bytecode until the function ends.
  struct Targets {
    uint32_t offset;
    uint32_t size;
  };

  /// The offset of the next cell in its function.
  uint32_t here() const { return static_cast<uint32_t>(code_.size() - start_); }

  void linkOperand(const uint32_t* instruction, const bytecode::Operand& operand,
                   std::span<const uint32_t> words);
  void linkField(const uint32_t* instruction, bytecode::Role role, uint32_t word);
  void linkCases(bytecode::Role role, std::span<const uint32_t> words);
  void linkRecording(const uint32_t* instruction);
  Word resolve(bytecode::Role role, uint32_t index) const;

  const HostTables& tables_;
  LinkedUnit& linked_;
  std::vector<Cell>& code_;
  std::vector<Word> typeLists_;
  std::vector<uint32_t> records_;
  /// The patterns' own, close together: the matcher names patterns in no order.
  std::vector<uint32_t> ranks_;

  // Of the function being linked.
  const bytecode::Function* function_ = nullptr;
  size_t start_ = 0;
  std::vector<Targets> targets_;
  bytecode::InstructionNumbers numbers_;
  /// For each instruction, its offset in the cells.
  std::vector<uint32_t> offsets_;
  std::vector<JumpTable::Case> cases_;
};

const Range* lookUpAll(Arena& arena, std::span<const uint32_t> indices,
                       std::span<const Word> table);

}  // namespace pdlvm::vm
