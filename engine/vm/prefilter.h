#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/vm/cell.h"
#include "pdlvm/engine/vm/queries.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::vm {

struct HostTables;

/// Turns away most operations that no pattern of a unit matches, before its matcher runs.
///
/// The matcher's loads wait for each other, and its branches are hard to predict. This looks at
/// the result's type and what defines the first operands all at once. Each pattern's outline has a
/// bit, which is set in the mask of each type or name that it accepts there; the masks must share a
/// bit. Names are hashed and outlines share bits, which can only let more through.
///
/// Among thousands of patterns, most operations fit some outline so far. If all those outlines
/// have an inner definer, it looks one level further.
class Prefilter {
 public:
  /// `matcher` is the linked code.
  void build(const bytecode::Unit& unit, const HostTables& tables, const Cell* matcher);

  /// Its low bits pick a bucket. A host's numbers for names need no mixing, and their masks then
  /// share cache lines.
  template <std::integral Key>
  static Word hash(Key key) {
    return sizeof(Key) < sizeof(uint64_t) ? key : scatter(key) >> 40U;
  }

  bool hasPatternFor(Word key) const { return hasAnyRoot_ || rootKeys_.contains(key); }

  /// Where the matcher may start for `op`, or null if it need not.
  template <Host H>
  [[gnu::always_inline]] const Cell* findStart(H::Operation op) const {
    const auto key = H::key(H::name(op));
    const RootEntry& entry = entries_[hash(key) % kNumEntries];
    // The count first, since a mispredicted branch costs less the sooner it is settled.
    const bool isLooking = H::numOperands(op) != 0 && entry.isSelective;
    if (isLooking ? !admits<H>(*entry.filter, op) : !entry.admitsUnseen) return nullptr;
    return entry.root == key ? entry.start : matcher_;
  }

 private:
  /// A byte for each set of operands whose definers an outline names. From the lowest, four of its
  /// bits are for outlines that differ in those names or the type, two for those with an inner
  /// definer, one for those with any type, and one for those that need equal operands.
  using Mask = uint64_t;
  static constexpr Mask kNeedsNoDefiner = 0xFF;
  static constexpr Mask kNeedsNothing = 0x40;
  /// For the outlines whose type has an even index, and for the others.
  static constexpr std::array<Mask, 2> kNeedsInner = {0x1010101010101010, 0x2020202020202020};
  static constexpr Mask kNeedsEqualOperands = 0x8080808080808080;

  static constexpr size_t kNumEntries = 512;
  static constexpr size_t kNumNames = 128;
  static constexpr size_t kNumTypes = 64;
  static constexpr size_t kNumDefiners = bytecode::Outline::kNumDefiners;
  static_assert(kNumDefiners == 3 && bytecode::Outline::kNumInnerOperands == 2);

  /// A mask for each name, or for each type.
  template <size_t Size>
  class Masks {
   public:
    Mask at(Word hash) const { return masks_[hash % Size]; }

    void accept(Mask bit, Word hash) { masks_[hash % Size] |= bit; }
    void acceptAll(Mask bit) {
      if ((std::exchange(inAll_, inAll_ | bit) & bit) != 0) return;
      for (Mask& mask : masks_) mask |= bit;
    }

   private:
    std::array<Mask, Size> masks_{};
    Mask inAll_ = 0;
  };

  /// Sets of inner definers: for each operand, name of its definer and half of the types.
  class InnerDefiners {
   public:
    using Set = uint64_t;

    static Set only(size_t innerOperand, Word hash) {
      return Set{1} << ((32 * innerOperand) + (hash % 32));
    }

    void add(uint32_t operand, Word hash, size_t half, Set set) {
      sets_[operand][hash % kSize][half] |= set;
    }
    /// Those that the outlines of `mask` may have.
    Set at(uint32_t operand, Word hash, Mask mask) const {
      const std::array<Set, 2>& halves = sets_[operand][hash % kSize];
      return choose((mask & kNeedsInner[0]) != 0, halves[0], Set{0}) |
             choose((mask & kNeedsInner[1]) != 0, halves[1], Set{0});
    }

   private:
    static constexpr size_t kSize = 64;
    std::array<std::array<std::array<Set, 2>, kSize>, kNumDefiners> sets_{};
  };

  struct OutlineFilter {
    /// Those that are in use.
    Mask bits = 0;
    Masks<kNumTypes> types;
    std::array<Masks<kNumNames>, kNumDefiners> definers;
    /// Null if no outline has one.
    InnerDefiners* inner = nullptr;
  };

  /// For the roots in one bucket.
  struct RootEntry {
    /// One of the names, and where the matcher's first switch sends it.
    Word root = 0;
    const Cell* start = nullptr;
    /// Null if no pattern has such a root.
    OutlineFilter* filter = nullptr;
    /// Whether the filter lets some roots through and not others.
    bool isSelective = false;
    /// The answer where it is not, or a root has no operands.
    bool admitsUnseen = false;
  };

  /// As `?:`, of which the compiler would make a branch.
  template <std::unsigned_integral T>
  [[gnu::always_inline]] static T choose(bool condition, T yes, T no) {
    return no ^ ((yes ^ no) & (0 - T{condition}));
  }

  // A pattern that asks for something that is not there fails anyway. So in its place, the
  // functions below take whatever spares them a branch. For each of them, `op` has operands.

  template <Host H>
  [[gnu::always_inline]] static H::Value operandOf(H::Operation op, uint32_t index) {
    return H::operand(op, std::min(index, H::numOperands(op) - 1));
  }

  template <Host H>
  [[gnu::always_inline]] static H::Operation definerOf(H::Operation op, uint32_t index) {
    const Word definer = toWord(H::definingOp(operandOf<H>(op, index)));
    return fromWord<typename H::Operation>(choose(definer != 0, definer, toWord(op)));
  }

  template <Host H>
  [[gnu::always_inline]] static Word hashDefiner(H::Operation op, uint32_t index) {
    if constexpr (HostDefinerKeys<H>) {
      return hash(H::definerKey(operandOf<H>(op, index)));
    } else {
      return hash(H::key(H::name(definerOf<H>(op, index))));
    }
  }

  template <Host H>
  [[gnu::always_inline]] static bool admits(const OutlineFilter& filter, H::Operation op) {
    const auto maskAt = [&](uint32_t i) { return filter.definers[i].at(hashDefiner<H>(op, i)); };
    const bool areEqual = toWord(operandOf<H>(op, 0)) == toWord(operandOf<H>(op, 1));
    const Word type = H::numResults(op) != 0 ? toWord(H::valueType(H::result(op, 0))) : 0;
    const Mask fitting = maskAt(0) & maskAt(1) & maskAt(2) & filter.types.at(hash(type)) &
                         ~(areEqual ? 0 : kNeedsEqualOperands);
    if (fitting == 0) return false;
    return (fitting & ~(kNeedsInner[0] | kNeedsInner[1])) != 0 ||
           hasInnerDefiner<H>(*filter.inner, op, fitting);
  }

  template <Host H>
  [[gnu::noinline, gnu::flatten]] static bool hasInnerDefiner(const InnerDefiners& wanted,
                                                              H::Operation op, Mask fitting) {
    const auto foundAt = [&](uint32_t i) {
      typename H::Operation definer = definerOf<H>(op, i);
      const auto user = fromWord<typename H::Operation>(
          choose(H::numOperands(definer) != 0, toWord(definer), toWord(op)));
      return wanted.at(i, hashDefiner<H>(op, i), fitting) &
             (InnerDefiners::only(0, hashDefiner<H>(user, 0)) |
              InnerDefiners::only(1, hashDefiner<H>(user, 1)));
    };
    return (foundAt(0) | foundAt(1) | foundAt(2)) != 0;
  }

  OutlineFilter* addOutlineFilter(const OutlineFilter* original);
  void add(RootEntry& entry, const bytecode::Outline& outline, const HostTables& tables);
  void addInnerDefiner(OutlineFilter& filter, const bytecode::Outline& outline,
                       const HostTables& tables);

  std::array<RootEntry, kNumEntries> entries_;
  std::vector<std::unique_ptr<OutlineFilter>> filters_;
  std::vector<std::unique_ptr<InnerDefiners>> innerDefiners_;
  std::unordered_set<Word> rootKeys_;
  const Cell* matcher_ = nullptr;
  bool hasAnyRoot_ = false;
};

}  // namespace pdlvm::vm
