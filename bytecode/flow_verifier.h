#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/instruction_numbers.h"
#include "pdlvm/bytecode/instruction_set.h"
#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// How deep loops may nest. A multi-root pattern takes one for each step up to a user.
inline constexpr size_t kMaxLoopDepth = 128;
/// In words. Offsets must still fit one when linking has made the code longer.
inline constexpr size_t kMaxCodeSize = size_t{1} << 28U;
/// Of a created operation. Four bytes of code could otherwise ask for gigabytes.
inline constexpr uint32_t kMaxRegions = 1000;

/// What is wrong, or null. Each step of verifying returns one, so it must fit in a register.
using Problem = const char*;

struct CodeProblem {
  size_t offset;
  std::string_view what;
};

/// The verifier's data-flow half: jumps, loop structure, and writes before reads.
///
/// Jumps only go forward, so by the time the pass reaches an instruction it has seen every way
/// into it. The exception is a loop's next round, and that starts with what the first one has:
/// a register that the body writes counts as unset at the body's start and after the loop. This
/// also lets the VM reuse the memory of ranges from round to round.
class FlowVerifier {
 public:
  /// Each instruction of `function` is known to be well formed, and is in `numbers`.
  std::optional<CodeProblem> check(const Function& function, const InstructionNumbers& numbers);

 private:
  /// The meet of all jumps seen so far to one offset.
  struct Arrival {
    /// The end of the loop that the jumps come from, which identifies it.
    size_t loopEnd;
    /// Where in `saved_` the set of written registers starts.
    size_t written;
  };

  Problem arriveAt(size_t offset, size_t number);
  template <Opcode Op>
  Problem step(std::span<const uint32_t> code, size_t offset);
  Problem enterLoop(std::span<const uint32_t> code, size_t offset);
  Problem jump(size_t from, size_t target);

  bool isWritten(uint32_t reg) const { return ((written_[reg / 64] >> (reg % 64)) & 1U) != 0; }
  void setWritten(uint32_t reg) { written_[reg / 64] |= uint64_t{1} << (reg % 64); }
  void clearWritten(uint32_t reg) { written_[reg / 64] &= ~(uint64_t{1} << (reg % 64)); }

  // Members only so that their memory serves every function.
  std::vector<uint64_t> written_;
  std::vector<uint64_t> saved_;
  std::vector<Arrival> arrivals_;
  /// For each instruction, one more than its index in `arrivals_`, or 0.
  std::vector<uint32_t> arrivalAt_;
  /// The function's end, then that of each open loop.
  std::vector<size_t> loopEnds_;
  const InstructionNumbers* numbers_ = nullptr;
  size_t work_ = 0;
  // Of the instruction that was stepped over last.
  const uint32_t* next_ = nullptr;
  bool fallsThrough_ = true;
};

}  // namespace pdlvm::bytecode
