#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "bytecode/program.h"
#include "engine/vm/linker.h"
#include "engine/vm/queries.h"
#include "support/hash.h"

namespace pdlvm::vm {

/// Turns away most operations that no pattern matches, before the matcher runs.
///
/// The matcher's loads wait for each other, and its branches are hard to predict. This looks at
/// the result's type and what defines the first operands all at once. Each pattern's outline has a
/// bit, which is set in the mask of each type or name that it accepts there; the masks must share a
/// bit. Names are hashed and outlines share bits, which can only let more through.
class Prefilter {
 public:
  void add(const bytecode::Outline& outline, const HostTables& tables);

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
      // As arithmetic, since the compiler would make a branch of `?:`.
      const Word definer = toWord(H::definingOp(operand(i)));
      const Word named = definer | (toWord(op) & (0 - Word{definer == 0}));
      const Word name = toWord(H::name(fromWord<typename H::Operation>(named)));
      return sieve.definers[i][bucketOf<kNameBits>(name)];
    };
    const Mask barred = toWord(operand(0)) == toWord(operand(1)) ? 0 : kNeedsEqualOperands;
    const Word type = H::numResults(op) != 0 ? toWord(H::valueType(H::result(op, 0))) : 0;
    const Mask typed = sieve.types[bucketOf<kTypeBits>(type)];
    return (maskAt(0) & maskAt(1) & maskAt(2) & typed & ~barred) != 0;
  }

 private:
  /// A byte for each set of operands whose definers an outline names. Seven of its bits are for
  /// outlines that differ in those names or the type, and the last for all that need equal
  /// operands.
  using Mask = uint64_t;
  static constexpr Mask kNeedsNoDefiner = 0xFF;
  static constexpr Mask kNeedsEqualOperands = 0x8080808080808080;

  static constexpr unsigned kRootBits = 10;
  static constexpr unsigned kNameBits = 7;
  static constexpr unsigned kTypeBits = 5;
  static constexpr size_t kNumDefiners = bytecode::Outline::kNumDefiners;
  static_assert(kNumDefiners == 3);

  /// For the roots in one bucket.
  struct Sieve {
    /// The bits that are in use.
    Mask all = 0;
    std::array<std::array<Mask, size_t{1} << kNameBits>, kNumDefiners> definers{};
    std::array<Mask, size_t{1} << kTypeBits> types{};
  };

  template <unsigned Bits>
  static size_t bucketOf(Word name) {
    return scatter(name) >> (64 - Bits);
  }

  static void addTo(Sieve& sieve, const bytecode::Outline& outline, const HostTables& tables);

  /// The first has only the patterns for any root, and the others have those too.
  std::vector<Sieve> sieves_ = std::vector<Sieve>(1);
  std::array<uint16_t, size_t{1} << kRootBits> sieveOf_{};
  std::unordered_set<Word> rootNames_;
  bool hasAnyRoot_ = false;
};

}  // namespace pdlvm::vm
