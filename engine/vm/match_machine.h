#pragma once

#include <algorithm>
#include <memory>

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
    dispatch<H>(*this, start, registers_);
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

  Target onRecord(const LinkedPattern* pattern, Cells arguments, Cells matched, uint32_t bound,
                  Target next) {
    if (keep_ == Keep::kAll) return save(pattern, arguments, matched) ? next : kStop;
    if (pattern->rank < bestRank_) {
      if (bestRank_ != bytecode::kNoRank) frame_.matches.pop_back();
      if (!save(pattern, arguments, matched)) return kStop;
      bestRank_ = pattern->rank;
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

  /// Without the steps for it, the match is lost, as all are after an error.
  [[gnu::noinline]] bool save(const LinkedPattern* pattern, Cells arguments, Cells matched) {
    if (!this->spend((sizeof(Match<H>) / sizeof(Word) * 2) + arguments.size() + matched.size())) {
      return false;
    }
    const std::span<Word> words = gather<Word>(arguments);
    if (pattern->takesRanges && !keepRanges(arguments, words)) return false;
    frame_.matches.push_back({pattern, root_, words, gather<Operation>(matched)});
    return true;
  }

  /// Copies registers in groups, since the end of a short list cannot be predicted.
  template <class T>
  std::span<T> gather(Cells list) {
    constexpr size_t kGroup = 4;
    auto* copies =
        static_cast<T*>(frame_.matchStorage.allocate((list.size() + kGroup) * sizeof(T)));
    for (size_t start = 0; start < list.size(); start += kGroup) {
#pragma GCC unroll 4
      for (size_t i = 0; i < kGroup; ++i) {
        const Word reg = list[std::min(start + i, list.size() - 1)];
        std::construct_at(copies + start + i, fromWord<T>(registers_[reg]));
      }
    }
    return {copies, list.size()};
  }

  /// Moves the ranges among `words` out of the scratch arena.
  [[gnu::noinline]] bool keepRanges(Cells arguments, std::span<Word> words) {
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (!isRange(function_.registers[arguments[i]]) || words[i] == 0) continue;
      const Cells elements = fromWord<const Range*>(words[i])->words();
      if (!this->spend(elements.size())) return false;
      Range* copy = Range::make(frame_.matchStorage, elements.size());
      std::ranges::copy(elements, copy->words().begin());
      words[i] = toWord(copy);
    }
    return true;
  }

  const LinkedUnit& unit_;
  Keep keep_;
  uint32_t bestRank_ = bytecode::kNoRank;
  Operation root_{};
};

}  // namespace pdlvm::vm
