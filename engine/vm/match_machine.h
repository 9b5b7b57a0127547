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

  MatchMachine(const LinkedFunction& matcher, H& host, Frame<H>& frame, Keep keep)
      : Machine<H>(matcher, host, frame), keep_(keep) {}

  void run(H::Operation root) {
    root_ = root;
    registers_[0] = toWord(root);
    frame_.scratch.rewind({});
    dispatch<H>(*this, function_.code, registers_);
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
    if (keep_ == Keep::kAll) {
      save(pattern, arguments, matched);
      return next;
    }
    if (pattern->rank < bestRank_) {
      if (bestRank_ != bytecode::kNoRank) frame_.matches.pop_back();
      save(pattern, arguments, matched);
      bestRank_ = pattern->rank;
    }
    return bestRank_ <= bound ? kStop : next;
  }

 private:
  using Operation = H::Operation;
  using Machine<H>::frame_;
  using Machine<H>::function_;
  using Machine<H>::registers_;

  [[gnu::noinline]] void save(const LinkedPattern* pattern, Cells arguments, Cells matched) {
    Arena& storage = frame_.matchStorage;
    auto* words = static_cast<Word*>(storage.allocate(arguments.size_bytes()));
    for (size_t i = 0; i < arguments.size(); ++i) {
      words[i] = registers_[arguments[i]];
      if (isRange(function_.registers[arguments[i]]) && words[i] != 0) {
        const Cells elements = fromWord<const Range*>(words[i])->words();
        Range* copy = Range::make(storage, elements.size());
        std::ranges::copy(elements, copy->words().begin());
        words[i] = toWord(copy);
      }
    }
    auto* operations = static_cast<Operation*>(storage.allocate(matched.size_bytes()));
    size_t count = 0;
    for (const Word reg : matched) {
      const auto op = fromWord<Operation>(registers_[reg]);
      if (!isNull(op)) std::construct_at(operations + count++, op);
    }
    frame_.matches.push_back({pattern, root_, {words, arguments.size()}, {operations, count}});
  }

  Keep keep_;
  uint32_t bestRank_ = bytecode::kNoRank;
  Operation root_{};
};

}  // namespace pdlvm::vm
