#pragma once

#include <algorithm>
#include <cstring>
#include <numeric>
#include <span>

#include "pdlvm/engine/vm/machine.h"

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
    if (keep_ == Keep::kAll) {
      // The first costs no steps either, since there is only one such.
      if (!recording.isPlain() || !frame_.matches.empty())
        return saveListed(recording, arguments, matched) ? next : kStop;
      saveLowRegisters(recording, arguments, matched);
      return next;
    }
    if (recording.rank() < bestRank_) {
      if (bestRank_ != bytecode::kNoRank) frame_.matches.pop_back();
      if (recording.isPlain()) {
        saveLowRegisters(recording, arguments, matched);
      } else if (!saveListed(recording, arguments, matched)) {
        return kStop;
      }
      bestRank_ = recording.rank();
    }
    return bestRank_ <= bound ? kStop : next;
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

  template <class T>
  [[gnu::always_inline]] std::span<T> allocate(size_t count) {
    return {static_cast<T*>(frame_.matchStorage.allocate(count * sizeof(T))), count};
  }

  /// Copies them all, since the end of a short list cannot be predicted. It costs no steps: each
  /// such match has a better rank than the last.
  [[gnu::always_inline]] void saveLowRegisters(Recording recording, Cells arguments,
                                               Cells matched) {
    const std::span<Word> copies = allocate<Word>(Recording::kNumLowRegisters);
    std::memcpy(copies.data(), registers_, copies.size_bytes());
    // In place: a copy would read wide what was just written narrow, and wait for it.
    frame_.matches.emplace_back(recording.pattern(), recording.index(), root_, copies.data(),
                                arguments, matched);
  }

  /// Without the steps for it, the match is lost, as all are after an error.
  [[gnu::noinline]] bool saveListed(Recording recording, Cells arguments, Cells matched) {
    constexpr size_t kStepsPerMatch = 12;
    const size_t count = arguments.size() + matched.size();
    if (!this->spend(kStepsPerMatch + count)) return false;
    const std::span<Word> copies = allocate<Word>(count);
    const std::span<Cell> places = allocate<Cell>(count);
    std::iota(places.begin(), places.end(), 0);
    for (size_t i = 0; i < count; ++i) {
      const Cell reg = i < arguments.size() ? arguments[i] : matched[i - arguments.size()];
      copies[i] = registers_[reg];
      if (isRange(function_.registers[reg]) && copies[i] != 0 && !keepRange(copies[i]))
        return false;
    }
    frame_.matches.push_back({recording.pattern(), recording.index(), root_, copies.data(),
                              places.first(arguments.size()), places.last(matched.size())});
    return true;
  }

  /// Moves it out of the scratch arena.
  bool keepRange(Word& range) {
    const Words elements = fromWord<const Range*>(range)->words();
    if (!this->spend(elements.size())) return false;
    Range* copy = Range::make(frame_.matchStorage, elements.size());
    std::ranges::copy(elements, copy->words().begin());
    range = toWord(copy);
    return true;
  }

  const LinkedUnit& unit_;
  Keep keep_;
  uint32_t bestRank_ = bytecode::kNoRank;
  Operation root_{};
};

}  // namespace pdlvm::vm
