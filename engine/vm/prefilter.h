#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

#include "bytecode/program.h"
#include "engine/vm/queries.h"
#include "support/hash.h"

namespace pdlvm::vm {

/// Turns away most operations that no pattern matches, before the matcher runs.
///
/// The matcher's loads wait for each other, and its branches are hard to predict. This looks at
/// what defines the first operands all at once, with no branch. Each pattern's outline has a bit,
/// which is set in the mask of each name that it accepts there; the masks must share a bit. Names
/// are hashed and outlines share bits, which can only let more through.
class Prefilter {
 public:
  /// `opNames` has the host's handle for each name that the outline refers to.
  void add(const bytecode::Outline& outline, std::span<const Word> opNames);

  /// Exact, unlike `admits`.
  bool hasPatternFor(Word name) const { return hasAnyRoot_ || rootNames_.contains(name); }

  template <Host H>
  [[gnu::always_inline]] bool admits(H::Operation op) const {
    const Word rootName = toWord(H::name(op));
    const Sieve& sieve = sieves_[sieveOf_[bucketOf<kRootBits>(rootName)]];
    const uint32_t count = sieve.all != 0 ? H::numOperands(op) : 0;
    if (count == 0) return (sieve.all & kNeedsNoDefiner) != 0;

    // A pattern that asks for a definition that is not there fails anyway, so any stand-in will do.
    const auto operand = [&](uint32_t i) { return H::operand(op, std::min(i, count - 1)); };
    const auto maskAt = [&](uint32_t i) {
      const typename H::Operation definer = H::definingOp(operand(i));
      const Word name = toWord(H::name(isNull(definer) ? op : definer));
      return sieve.masks[i][bucketOf<kNameBits>(name)];
    };
    const Mask barred = toWord(operand(0)) == toWord(operand(1)) ? 0 : kNeedsEqualOperands;
    return (maskAt(0) & maskAt(1) & maskAt(2) & ~barred) != 0;
  }

 private:
  /// Four bits for each set of operands whose definers an outline names. Three are for outlines
  /// that differ in those names, and the last is for all that need equal operands.
  using Mask = uint32_t;
  static constexpr Mask kNeedsNoDefiner = 0x0000000F;
  static constexpr Mask kNeedsEqualOperands = 0x88888888;

  static constexpr unsigned kRootBits = 10;
  static constexpr unsigned kNameBits = 7;
  static constexpr size_t kNumDefiners = bytecode::Outline::kNumDefiners;
  static_assert(kNumDefiners == 3);

  /// For the roots in one bucket.
  struct Sieve {
    /// The bits that are in use.
    Mask all = 0;
    std::array<std::array<Mask, size_t{1} << kNameBits>, kNumDefiners> masks{};
  };

  template <unsigned Bits>
  static size_t bucketOf(Word name) {
    return scatter(name) >> (64 - Bits);
  }

  static void addTo(Sieve& sieve, const bytecode::Outline& outline, std::span<const Word> opNames);

  /// The first has only the patterns for any root, and the others have those too.
  std::vector<Sieve> sieves_ = std::vector<Sieve>(1);
  std::array<uint16_t, size_t{1} << kRootBits> sieveOf_{};
  std::unordered_set<Word> rootNames_;
  bool hasAnyRoot_ = false;
};

}  // namespace pdlvm::vm
