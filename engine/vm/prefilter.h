#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "bytecode/program.h"
#include "engine/vm/queries.h"
#include "support/hash.h"

namespace pdlvm::vm {

struct HostTables;

/// Turns away most operations that no pattern of a unit matches, before its matcher runs.
///
/// The matcher's loads wait for each other, and its branches are hard to predict. This looks at
/// the result's type and what defines the first operands all at once. Each pattern's outline has a
/// bit, which is set in the mask of each type or name that it accepts there; the masks must share a
/// bit. Names are hashed and outlines share bits, which can only let more through.
class Prefilter {
 public:
  Prefilter() = default;
  /// `matcher` is the linked code.
  Prefilter(const bytecode::Unit& unit, const HostTables& tables, const Word* matcher);

  bool hasPatternFor(Word name) const { return hasAnyRoot_ || rootNames_.contains(name); }

  /// Where the matcher may start for `op`, or null if it need not.
  template <Host H>
  [[gnu::always_inline]] const Word* findStart(H::Operation op) const {
    const Word name = toWord(H::name(op));
    const Sieve& sieve = sieves_[sieveOf_[bucketOf<kRootBits>(name)]];
    if (!admits<H>(sieve, op)) return nullptr;
    return sieve.root == name ? sieve.start : matcher_;
  }

 private:
  /// A byte for each set of operands whose definers an outline names. Seven of its bits are for
  /// outlines that differ in those names or the type, and the last for all that need equal
  /// operands.
  using Mask = uint64_t;
  static constexpr Mask kNeedsNoDefiner = 0xFF;
  static constexpr Mask kNeedsNothing = 0x40;
  static constexpr Mask kNeedsEqualOperands = 0x8080808080808080;

  static constexpr unsigned kRootBits = 10;
  static constexpr unsigned kNameBits = 7;
  static constexpr unsigned kTypeBits = 5;
  static constexpr size_t kNumDefiners = bytecode::Outline::kNumDefiners;
  static_assert(kNumDefiners == 3);

  /// A mask for each name, or for each type.
  template <unsigned Bits>
  class Masks {
   public:
    Mask at(Word handle) const { return masks_[bucketOf<Bits>(handle)]; }

    /// `index` is as in an outline.
    void accept(Mask bit, uint32_t index, const std::vector<Word>& handles) {
      if (index != bytecode::Outline::kAny) {
        masks_[bucketOf<Bits>(handles[index])] |= bit;
      } else if ((inAll_ & bit) == 0) {
        inAll_ |= bit;
        for (Mask& mask : masks_) mask |= bit;
      }
    }

   private:
    std::array<Mask, size_t{1} << Bits> masks_{};
    Mask inAll_ = 0;
  };

  /// For the roots in one bucket.
  struct Sieve {
    /// The bits that are in use.
    Mask all = 0;
    /// Whether some roots are let through and some are not.
    bool isSelective = false;
    /// One of the names, and where the matcher's first switch sends it.
    Word root = 0;
    const Word* start = nullptr;
    Masks<kTypeBits> types;
    std::array<Masks<kNameBits>, kNumDefiners> definers;
  };

  template <unsigned Bits>
  static size_t bucketOf(Word name) {
    return scatter(name) >> (64 - Bits);
  }

  template <Host H>
  [[gnu::always_inline]] static bool admits(const Sieve& sieve, H::Operation op) {
    const uint32_t count = sieve.isSelective ? H::numOperands(op) : 0;
    if (count == 0) return (sieve.all & kNeedsNoDefiner) != 0;

    // A pattern that asks for a definition that is not there fails anyway, so any stand-in will do.
    const auto operand = [&](uint32_t i) { return H::operand(op, std::min(i, count - 1)); };
    const auto maskAt = [&](uint32_t i) {
      // As arithmetic, since the compiler would make a branch of `?:`.
      const Word definer = toWord(H::definingOp(operand(i)));
      const Word named = definer | (toWord(op) & (0 - Word{definer == 0}));
      const Word name = toWord(H::name(fromWord<typename H::Operation>(named)));
      return sieve.definers[i].at(name);
    };
    const Mask barred = toWord(operand(0)) == toWord(operand(1)) ? 0 : kNeedsEqualOperands;
    const Word type = H::numResults(op) != 0 ? toWord(H::valueType(H::result(op, 0))) : 0;
    return (maskAt(0) & maskAt(1) & maskAt(2) & sieve.types.at(type) & ~barred) != 0;
  }

  void add(const bytecode::Outline& outline, const HostTables& tables);
  static void addTo(Sieve& sieve, const bytecode::Outline& outline, const HostTables& tables);

  /// The first has only the patterns for any root, and the others have those too.
  std::vector<Sieve> sieves_ = std::vector<Sieve>(1);
  std::array<uint16_t, size_t{1} << kRootBits> sieveOf_{};
  std::unordered_set<Word> rootNames_;
  const Word* matcher_ = nullptr;
  bool hasAnyRoot_ = false;
};

}  // namespace pdlvm::vm
