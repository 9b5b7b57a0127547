#pragma once

#include <algorithm>
#include <cstring>

#include "engine/vm/machine.h"

namespace pdlvm::vm {

enum class Keep : bool { kBest, kAll };

/// Runs one unit's matcher on one operation, and appends to the frame's matches.
template <Host H>
class MatchMachine : public Machine<H> {
 public:
  static constexpr unsigned kForbidden = bytecode::kRewriterOnly;

  MatchMachine(const LinkedUnit& unit, H& host, Frame<H>& frame, Keep keep)
      : Machine<H>(unit.matcher, host, frame), unit_(unit), keep_(keep) {}

  /// Returns false if it has set the frame's error.
  bool run(H::Operation root, Target start) {
    root_ = root;
    registers_[0] = toWord(root);
    frame_.scratch.reset();
    dispatch<H>(*this, start, function_.code, registers_);
    return this->status_.ok() || report();
  }

  Target onContinue() {
    // The verifier has shown that no register carries a range from one round to the next.
    frame_.scratch.rewind(this->loop_->mark);
    return this->nextRound();
  }

  Target onContinueOuter(uint32_t count) {
    for (; count != 0; --count) this->loop_ = this->loop_->outer;
    return onContinue();
  }

  [[gnu::always_inline]] Target onRecord(Recording recording, Cells arguments, Cells matched,
                                         uint32_t bound, Target next) {
    if (recording.rank() < bestRank_) {
      if (bestRank_ != bytecode::kNoRank) frame_.matches.pop_back();
      if (!save(recording, arguments, matched)) return kStop;
      if (keep_ == Keep::kBest) bestRank_ = recording.rank();
    }
    return keep_ == Keep::kBest && bestRank_ <= bound ? kStop : next;
  }

 private:
  using Operation = H::Operation;
  using Machine<H>::frame_;
  using Machine<H>::function_;
  using Machine<H>::registers_;

  [[gnu::cold]] bool report() {
    frame_.error = {unit_.patternAfter(this->errorCell_), std::move(this->status_.error().message)};
    return false;
  }

  /// Without the steps for it, the match is lost, as all are after an error.
  [[gnu::always_inline]] bool save(Recording recording, Cells arguments, Cells matched) {
    const size_t count = recording.numRegisters();
    if (!this->spend((sizeof(Match<H>) / sizeof(Word) * 2) + count)) return false;
    auto* copies = static_cast<Word*>(frame_.matchStorage.allocate(count * sizeof(Word)));
    for (size_t start = 0; start < count; start += kRegisterGroup) {
      std::memcpy(copies + start, registers_ + start, kRegisterGroup * sizeof(Word));
    }
    if (recording.takesRanges() && !keepRanges(arguments, copies)) return false;
    frame_.matches.emplace_back(recording.pattern(), recording.index(), root_, copies, arguments,
                                matched);
    return true;
  }

  /// Moves the ranges among `arguments` out of the scratch arena.
  [[gnu::noinline]] bool keepRanges(Cells arguments, Word* copies) {
    for (const Cell reg : arguments) {
      if (!this->spend(1)) return false;
      if (!isRange(function_.registers[reg]) || registers_[reg] == 0) continue;
      const Words elements = this->elementsOf(reg);
      if (!this->spend(elements.size())) return false;
      Range* copy = Range::make(frame_.matchStorage, elements.size());
      std::ranges::copy(elements, copy->words().begin());
      copies[reg] = toWord(copy);
    }
    return true;
  }

  const LinkedUnit& unit_;
  Keep keep_;
  uint32_t bestRank_ = bytecode::kNoRank;
  Operation root_{};
};

}  // namespace pdlvm::vm
