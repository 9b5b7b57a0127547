#include "pdlvm/bytecode/flow_verifier.h"

#include <algorithm>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/support/pages.h"

namespace pdlvm::bytecode {
namespace {

/// Bounds jumps times registers / 64, the one product in the verifier's time and memory.
constexpr size_t kMaxWork = size_t{1} << 25U;

}  // namespace

std::optional<CodeProblem> FlowVerifier::check(const Function& function,
                                               const InstructionNumbers& numbers) {
  const std::span<const uint32_t> code = function.code;
  written_.assign((function.registers.size() / 64) + 1, 0);
  for (uint32_t reg = 0; reg < function.numArguments; ++reg) setWritten(reg);
  saved_.clear();
  arrivals_.clear();
  reserveToFill(arrivalAt_, numbers.size());
  arrivalAt_.assign(numbers.size(), 0);
  loopEnds_.assign(1, code.size());
  numbers_ = &numbers;
  work_ = 0;
  fallsThrough_ = true;

  for (size_t offset = 0, number = 0; offset < code.size(); offset = next_ - code.data()) {
    Problem problem = arriveAt(offset, number++);
    if (!problem) {
      problem =
          withOpcode(opcodeOf(&code[offset]), [&]<Opcode Op> { return step<Op>(code, offset); });
    }
    if (problem) return CodeProblem{offset, problem};
  }
  if (fallsThrough_) return CodeProblem{code.size(), "control runs off the end"};
  return std::nullopt;
}

Problem FlowVerifier::arriveAt(size_t offset, size_t number) {
  if (offset >= loopEnds_.back()) {
    if (fallsThrough_) return "control runs off the end of a loop";
    loopEnds_.pop_back();
  }
  if (arrivalAt_[number] == 0) return fallsThrough_ ? nullptr : "an instruction is unreachable";

  const Arrival& arrival = arrivals_[arrivalAt_[number] - 1];
  if (arrival.loopEnd != loopEnds_.back()) return "a jump enters a loop";
  for (size_t i = 0; i < written_.size(); ++i) {
    written_[i] = saved_[arrival.written + i] & (fallsThrough_ ? written_[i] : UINT64_MAX);
  }
  return nullptr;
}

template <Opcode Op>
Problem FlowVerifier::step(std::span<const uint32_t> code, size_t offset) {
  const uint32_t* words = &code[offset];
  fallsThrough_ = !infoOf(Op).has(kEnds);

  Problem problem = nullptr;
  next_ = forEachFieldOf<Op>(words, [&](const Field& field, uint32_t word) {
    if (field.role == Role::kIn && !isWritten(word)) {
      problem = "a register is read before it is written";
    }
  });
  if (problem) return problem;
  if (infoOf(Op).has(kLoops)) return enterLoop(code, offset);
  if (Op == Opcode::kContinue && loopEnds_.size() == 1) return "'continue' is outside a loop";
  if (Op == Opcode::kContinueOuter && words[1] >= loopEnds_.size() - 1) {
    return "'continue_outer' is in too few loops";
  }

  // Results come before targets in every instruction, and are written on every way out.
  forEachFieldOf<Op>(words, [&](const Field& field, uint32_t word) {
    if (field.role == Role::kOut) setWritten(word);
    if (field.role == Role::kTarget && !problem) problem = jump(offset, word);
  });
  return problem;
}

[[gnu::noinline]] Problem FlowVerifier::enterLoop(std::span<const uint32_t> code, size_t offset) {
  if (loopEnds_.size() > kMaxLoopDepth) return "loops nest more than 128 deep";
  const uint32_t element = operandWords(&code[offset], 0).front();
  const uint32_t end = operandWords(&code[offset], 2).front();
  for (size_t at = offset; at < end; at += instructionSize(code.subspan(at))) {
    forEachWord(&code[at], Role::kOut, [&](uint32_t reg) { clearWritten(reg); });
  }
  Problem problem = jump(offset, end);
  setWritten(element);
  loopEnds_.push_back(end);
  return problem;
}

[[gnu::noinline]] Problem FlowVerifier::jump(size_t from, size_t target) {
  if (target <= from) return "a jump goes backward";
  if (target >= loopEnds_.back()) return "a jump leaves its loop";
  if (!numbers_->isStart(target)) return "a jump lands inside an instruction";
  work_ += written_.size();
  if (work_ > kMaxWork) return "a function's jumps times its registers are more than 2^31";

  uint32_t& place = arrivalAt_[numbers_->at(target)];
  if (place == 0) {
    arrivals_.push_back({loopEnds_.back(), saved_.size()});
    place = static_cast<uint32_t>(arrivals_.size());
    saved_.insert(saved_.end(), written_.begin(), written_.end());
    return nullptr;
  }
  const Arrival& arrival = arrivals_[place - 1];
  for (size_t i = 0; i < written_.size(); ++i) saved_[arrival.written + i] &= written_[i];
  return nullptr;
}

}  // namespace pdlvm::bytecode
